import Foundation
import PackagePlugin

/// Writes the C file that embeds the spec and every page file, since the preprocessor cannot list a folder.
///
/// The plugin lives among the pages because SwiftPM watches a target's folder, and so runs it again when a file
/// is added or removed. The C compiler itself notices when an embedded file is edited.
@main
struct EmbedPages: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let package = context.package.directoryURL
        let pages = package.appending(path: "Sources/WebPages")
        let names = try FileManager.default.subpathsOfDirectory(atPath: pages.path).sorted()
        let assets =
            names.map { Asset(name: $0, file: pages.appending(path: $0)) }.filter(\.isServed)
            + [Asset(name: "openapi.yaml", file: package.appending(path: "openapi.yaml"))]

        // Writing the same text again would make SwiftPM compile and link again.
        let draft = context.pluginWorkDirectoryURL.appending(path: "table.txt")
        let source = Data(cSource(embedding: assets).utf8)
        if (try? Data(contentsOf: draft)) != source { try source.write(to: draft) }

        // SwiftPM compiles only what a command has made.
        let output = context.pluginWorkDirectoryURL.appending(path: "table.c")
        return [
            .buildCommand(
                displayName: "Embedding the web pages", executable: URL(filePath: "/bin/cp"),
                arguments: [draft.path, output.path], inputFiles: [draft], outputFiles: [output])
        ]
    }

    private func cSource(embedding assets: [Asset]) -> String {
        let arrays = assets.enumerated().map { index, asset in
            """
            static const unsigned char file\(index)[] = {
            #embed "\(asset.file.path)" suffix(,)
            0};
            """
        }
        let rows = assets.enumerated().map { index, asset in
            "{\"\(asset.name)\", file\(index), sizeof file\(index) - 1},"
        }
        return """
            #include "assets.h"
            \(arrays.joined(separator: "\n"))
            static const frontdesk_asset table[] = {
            \(rows.joined(separator: "\n"))
            };
            const frontdesk_asset *const frontdesk_assets = table;
            const size_t frontdesk_asset_count = \(assets.count);

            """
    }
}

private struct Asset {
    let name: String
    let file: URL

    /// Folders, hidden files, this plugin and what only the type checker reads stay out of the binary.
    var isServed: Bool {
        let isFile = (try? file.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
        let isHidden = name.split(separator: "/").contains { $0.hasPrefix(".") }
        let isForTools = name == "tsconfig.json" || ["swift", "ts"].contains(file.pathExtension)
        return isFile && !isHidden && !isForTools
    }
}
