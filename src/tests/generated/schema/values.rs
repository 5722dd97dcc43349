//! The values that are the same for every algorithm.

use serde_json::{Value as Json, json};
use strum::VariantArray;

use crate::protocol::{Id, Shape};
use crate::scenario::ComputedAnswer;
use crate::scenario::controls::PARTS;
use crate::sim::{ActionKind, LoopMark};

pub(super) fn named(definition: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{definition}") })
}

pub(super) fn list(item: Json) -> Json {
    json!({ "type": "array", "items": item })
}

pub(super) fn pair(item: Json) -> Json {
    json!({ "type": "array", "items": item, "minItems": 2, "maxItems": 2 })
}

/// A greatest number that JavaScript cannot hold is left out.
pub(super) fn whole((low, high): (u64, u64)) -> Json {
    match high < 1 << 53 {
        true => json!({ "type": "integer", "minimum": low, "maximum": high }),
        false => json!({ "type": "integer", "minimum": low }),
    }
}

pub(super) fn range(bounds: (u64, u64)) -> Json {
    json!({ "anyOf": [whole(bounds), pair(whole(bounds))] })
}

/// Any text, where an editor suggests these.
pub(super) fn suggested(words: &[&str]) -> Json {
    json!({ "anyOf": [{ "enum": words }, { "type": "string" }] })
}

pub(super) fn definitions() -> Vec<(&'static str, Json)> {
    let id = whole((0, Id::HIGHEST.0.into()));
    let stand_ins = [Id::LEADER, Id::ALL, Id::LOCK, Id::STORE].map(|it| it.word().unwrap());
    let shapes = Vec::from_iter(Shape::VARIANTS.iter().map(|it| it.name()));
    let choice = whole((1, u64::MAX));
    let computed = json!({ "enum": ComputedAnswer::VARIANTS });
    let either = |a, b| json!({ "anyOf": [a, b] });
    let words = |words: &[&str]| json!({ "enum": words });
    vec![
        ("node", either(id.clone(), json!({ "type": "string" }))),
        ("actor", either(id, suggested(&stand_ins))),
        ("link", pair(named("actor"))),
        ("group", list(named("actor"))),
        ("message", either(named("link"), named("named-message"))),
        ("handover", either(named("actor"), named("link"))),
        ("value", json!({ "type": ["string", "integer"] })),
        ("true", json!({ "enum": [true] })),
        ("personal", json!({ "enum": ["name", true, false] })),
        ("shape", words(&shapes)),
        ("loop-mark", words(&LoopMark::ALL.map(LoopMark::name))),
        ("action", words(ActionKind::OFFERED)),
        ("control", words(&[ActionKind::OFFERED, PARTS].concat())),
        (
            "probability",
            json!({ "type": "number", "minimum": 0, "maximum": 1 }),
        ),
        (
            "answer",
            json!({ "anyOf": [{ "type": "number" }, list(choice), computed] }),
        ),
    ]
}
