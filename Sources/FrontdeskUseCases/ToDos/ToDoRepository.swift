import Domain

package protocol ToDoReader: ResourceReader where Item == ToDo {
    func list(_ filter: ToDoFilter, _ page: PageRequest) throws -> Page<ToDo>
}

package protocol ToDoRepository: ToDoReader, ResourceRepository {}
