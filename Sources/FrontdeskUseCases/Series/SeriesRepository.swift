import Domain

package protocol SeriesReader: ResourceReader where Item == Series {
    /// Oldest first.
    func list(_ page: PageRequest) throws -> Page<Series>
}

package protocol SeriesRepository: SeriesReader, ResourceRepository {}
