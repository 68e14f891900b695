# Turns symbol graphs into promises, one to a line: a symbol's name, a tab, and something that a caller relies on.
# A change breaks a caller only if it takes a line away.

def name: .pathComponents | join(".");

# A caller does not see a parameter's inner name, or whether a property is stored.
def declaration:
  [.declarationFragments[] | select(.kind != "internalParam") | .spelling] | add | gsub(" +:"; ":");
def is_property: .kind.identifier | endswith("property");
def is_settable: declaration | test("\\blet |\\{ get( async)?( throws)? \\}") | not;
def readable: declaration | sub("\\blet "; "var ") | sub(" \\{ get( set)? \\}$"; "");

[.[].symbols[]] as $symbols
| [.[].relationships[]] as $relationships
| ($symbols | map({key: .identifier.precise, value: .}) | from_entries) as $by_id
| (
    # What the compiler makes, such as `==`, has no location, and follows from a conformance.
    $symbols[] | select(.location)
    | if is_property then [name, readable], (select(is_settable) | [name, "can be set"]) else [name, declaration] end
  ),
  (
    $relationships[] | select(.kind == "conformsTo" and $by_id[.source])
    | [($by_id[.source] | name), "conforms to \(.targetFallback // ($by_id[.target] // empty | name))"]
  ),
  (
    # A new case breaks a switch, and a new requirement a conformance, so each set is one promise.
    $relationships
    | map(select(.kind == "requirementOf" or (.kind == "memberOf" and $by_id[.source].kind.identifier == "swift.enum.case")))
    | group_by(.target)[]
    | [($by_id[.[0].target] | name), "has only \(map($by_id[.source].names.title) | sort | join(", "))"]
  )
| join("\t")
