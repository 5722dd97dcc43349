//! Writes values as TOML. The library prints them, and this says only which tables get a header.

use toml_edit::{Array, DocumentMut, InlineTable, Item};

use super::Value;

/// A text with these keys, in which every value keeps its type.
pub(crate) fn to_text(document: &Value) -> String {
    let entries = document.as_table().into_iter().flatten();
    let sections = entries.map(|(key, value)| (key, as_section(value)));
    let mut document = DocumentMut::from(toml_edit::Table::from_iter(sections));
    let assignment = document.get_mut("assignment").and_then(Item::as_table_mut);
    if let Some((mut key, checks)) = assignment.and_then(|it| it.get_key_value_mut("checks")) {
        *checks = with_header(std::mem::take(checks));
        key.fmt();
    }
    document.to_string()
}

/// Puts a value under a `[header]` or `[[header]]`, if it is of a kind that has one.
pub(crate) fn as_section(value: &Value) -> Item {
    with_header(Item::Value(inline(value)))
}

fn with_header(item: Item) -> Item {
    let item = item.into_table().map_or_else(|it| it, Item::Table);
    (item.into_array_of_tables()).map_or_else(|it| it, Item::ArrayOfTables)
}

/// Gives a value as it stands after an equals sign.
pub(crate) fn inline(value: &Value) -> toml_edit::Value {
    match value {
        Value::Boolean(flag) => (*flag).into(),
        Value::Integer(number) => (*number).into(),
        Value::Float(number) => (*number).into(),
        Value::String(text) => text.into(),
        Value::Datetime(date) => (*date).into(),
        Value::Array(items) => Array::from_iter(items.iter().map(inline)).into(),
        Value::Table(entries) => {
            InlineTable::from_iter(entries.iter().map(|(key, it)| (key, inline(it)))).into()
        }
    }
}
