//! A program's own JSON, as reports give it and as a reader sees it.
//!
//! The Python library writes what JSON lacks as `{ "$": TYPE, "of": PARTS }`.

use serde_json::{Map, Value};

use super::request::Json;
use crate::protocol::Field;
use crate::words::{Text, say};

const MAX_EXCERPT_CHARS: usize = 100;
const MAX_LABEL_CHARS: usize = 40;

pub(super) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// The beginning of something that a program wrote.
pub(super) fn excerpt(text: &str) -> Text {
    Text::verbatim(shortened(text, MAX_EXCERPT_CHARS).replace(char::is_control, " "))
}

fn untagged(value: &Value) -> Option<(&str, &Value)> {
    Some((value.get("$")?.as_str()?, value.get("of")?))
}

/// A `dict` whose keys are not all text has each of them as JSON.
fn is_mapping(tag: &str) -> bool {
    matches!(tag, "dict" | "defaultdict" | "Counter" | "OrderedDict")
}

pub(super) fn plain(value: &Value) -> Value {
    match (untagged(value), value) {
        (Some((tag, Value::Object(items))), _) if is_mapping(tag) => {
            let key = |json: &str| match json.starts_with('{') {
                true => shown_json(json),
                false => json.into(),
            };
            items
                .iter()
                .map(|(json, it)| (key(json), plain(it)))
                .collect()
        }
        (Some((_, parts)), _) => plain(parts),
        (_, Value::Array(items)) => items.iter().map(plain).collect(),
        (_, Value::Object(fields)) => fields.iter().map(|(key, it)| (key, plain(it))).collect(),
        _ => value.clone(),
    }
}

/// Much as Python prints it, but with no quotes.
pub(super) fn shown(value: &Value) -> String {
    let each = |items: &[Value]| items.iter().map(shown).collect::<Vec<_>>().join(", ");
    match (untagged(value), value) {
        (Some(("set" | "frozenset", Value::Array(items))), _) => format!("{{{}}}", each(items)),
        (Some((tag, Value::Array(items))), _) if tag != "deque" => format!("({})", each(items)),
        (Some((tag, Value::Object(items))), _) if is_mapping(tag) => {
            let item = |(key, it): (&String, _)| format!("{}: {}", shown_json(key), shown(it));
            format!("{{{}}}", Vec::from_iter(items.iter().map(item)).join(", "))
        }
        (Some((_, parts)), _) => shown(parts),
        (_, Value::Array(items)) => format!("[{}]", each(items)),
        (_, Value::Object(fields)) => format!("{{{}}}", pairs(fields, ": ")),
        (_, Value::String(text)) => text.clone(),
        (_, Value::Number(number)) => number.to_string(),
        (_, Value::Bool(true)) => "True".into(),
        (_, Value::Bool(false)) => "False".into(),
        (_, Value::Null) => "None".into(),
    }
}

fn shown_json(json: &str) -> String {
    serde_json::from_str(json).map_or_else(|_| json.into(), |it| shown(&it))
}

/// One of a node's `committed` values. Text keeps its quotes, which tell `"1"` from `1`.
pub(super) fn committed(json: &str) -> Text {
    match json.starts_with('"') {
        true => excerpt(json),
        false => excerpt(&shown_json(json)),
    }
}

fn pairs(fields: &Map<String, Value>, between: &str) -> String {
    let pair = |(key, it)| format!("{key}{between}{}", shown(it));
    fields.iter().map(pair).collect::<Vec<_>>().join(", ")
}

/// The keys of an object, or else the whole value under `name`.
pub(super) fn variables(name: &str, json: &Json) -> Map<String, Value> {
    match serde_json::from_str(json.text()) {
        Ok(Value::Object(fields)) => fields,
        Ok(Value::Null) | Err(_) => Map::new(),
        Ok(whole) => Map::from_iter([(name.into(), whole)]),
    }
}

pub(super) fn field(name: &str, value: &Value) -> Field {
    let text = match value {
        Value::Null => say!(value_none),
        _ => excerpt(&shown(value)),
    };
    Field::worded(excerpt(name), text, plain(value))
}

/// Such as `ELECTION(4)` or `VOTE(term=2, granted=True)`.
pub(super) fn label(kind: &str, body: &Map<String, Value>) -> Text {
    let inside = match Vec::from_iter(body.values())[..] {
        [] => return Text::verbatim(kind.to_uppercase()),
        [only] => shown(only),
        _ => pairs(body, "="),
    };
    let inside = shortened(&inside, MAX_LABEL_CHARS);
    excerpt(&format!("{}({inside})", kind.to_uppercase()))
}

/// The kind's initials and the first number in the body, such as `E4` or `RV2`.
pub(super) fn short_label(kind: &str, body: &Map<String, Value>) -> Text {
    let is_gap = |it| matches!(it, '_' | '-' | ' ');
    let begins_word = |&(before, it): &(char, char)| {
        !is_gap(it) && (is_gap(before) || before.is_lowercase() && it.is_uppercase())
    };
    let letters = [' '].into_iter().chain(kind.chars()).zip(kind.chars());
    let initials = letters.filter(begins_word).map(|(_, it)| it);
    let initials = initials.take(3).collect::<String>().to_uppercase();
    let number = body.values().find_map(Value::as_u64);
    Text::verbatim(initials + &number.map(|it| it.to_string()).unwrap_or_default())
}
