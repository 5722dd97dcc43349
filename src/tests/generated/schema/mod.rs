//! The JSON Schema of scenario files. `tests/unit/schema.test.js` tries it with a validator.
//!
//! Taplo validates by `if` and `then`, but does not follow them to suggest keys. So the tables hold
//! what any algorithm takes, and `algorithms` narrows that for each.

mod algorithms;
mod reader;
mod values;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Map, Value as Json, json};

use super::assert_current;
use reader::Place;
use values::{list, named, range, whole};

#[derive(Deserialize)]
struct Table {
    place: String,
    /// Each key's type and description.
    keys: toml::Table,
}

/// Draft 7 ignores whatever stands beside a `$ref`.
fn described(mut schema: Json, description: &str) -> Json {
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema["description"] = description.into();
    schema
}

fn closed(properties: Map<String, Json>, required: &[&str]) -> Json {
    let mut schema = json!({ "type": "object", "properties": properties });
    schema["additionalProperties"] = false.into();
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

fn value(place: Place, key: &str, kind: &str) -> Json {
    let is_list = kind.starts_with('[');
    let one = match kind.trim_matches(['[', ']']) {
        "flag" => json!({ "type": "boolean" }),
        "text" => json!({ "type": "string" }),
        "number" => json!({ "type": "number" }),
        "whole" => whole(place.bounds(key, is_list)),
        "range" => range(place.bounds(key, is_list)),
        "word" => json!({ "enum": place.words(key, is_list) }),
        name => named(name),
    };
    if is_list { list(one) } else { one }
}

fn table(name: &str, table: Table) -> Json {
    let place = Place(&table.place);
    assert_eq!(
        Vec::from_iter(table.keys.keys().sorted().cloned()),
        Vec::from_iter(place.keys().into_iter().sorted()),
        "[{name}] of tables.toml must have the keys that the reader has"
    );
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for (key, entry) in &table.keys {
        let [kind, description]: [String; 2] = entry.clone().try_into().unwrap();
        required.extend(kind.starts_with('!').then_some(key.as_str()));
        let schema = value(place, key, kind.trim_start_matches('!'));
        properties.insert(key.clone(), described(schema, &description));
    }
    closed(properties, &required)
}

fn schema() -> Json {
    let tables: toml::Table = include_str!("tables.toml").parse().unwrap();
    let define = |(name, keys): (String, toml::Value)| {
        let schema = table(&name, keys.try_into().unwrap());
        (name, schema)
    };
    let mut definitions = Map::from_iter(tables.into_iter().map(define));
    let scenario = definitions.shift_remove("scenario").unwrap();
    let others = values::definitions().into_iter();
    let others = others.chain(algorithms::definitions());
    definitions.extend(others.map(|(name, schema)| (name.into(), schema)));
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "$comment": "Made by `UPDATE_GENERATED=1 cargo test --lib generated`.",
        "title": "Ringleader scenario",
        "type": "object",
        "properties": scenario["properties"],
        "required": scenario["required"],
        "additionalProperties": false,
        "dependencies": { "algorithm": { "allOf": algorithms::narrowings() } },
        "definitions": definitions,
    })
}

#[test]
fn the_schema_is_current_and_has_each_key_of_the_reader() {
    let text = format!("{:#}\n", schema());
    assert_current("www/schema/scenario.schema.json", &text);
}
