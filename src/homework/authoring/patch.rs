//! Changes one key of a TOML text, and leaves the rest as it was typed.

use toml_edit::{Array, ArrayOfTables, DocumentMut, InlineTable, Item, TableLike};

use crate::scenario::document::{Document, Table, Value};
use crate::scenario::{Error, Result};
use crate::words::say;

pub(super) fn edit(
    text: &str,
    change: impl FnOnce(&mut DocumentMut) -> Option<()>,
) -> Result<String> {
    // This reader words its errors better, and knows the limits.
    Document::parse(text)?;
    let mut document = text.parse().ok();
    let changed = document.as_mut().and_then(change).and(document);
    let refusal = || Error::new(say!(author_cannot_change));
    changed.map(|it| it.to_string()).ok_or_else(refusal)
}

/// Sets a top-level key, or removes it if there is no value.
pub(crate) fn set_key(text: &str, key: &str, value: Option<&Value>) -> Result<String> {
    edit(text, |document| {
        match (value, document.get_mut(key)) {
            (None, _) => _ = document.remove(key),
            (Some(value), Some(item)) => merge(item, value),
            (Some(value), None) => _ = document.insert(key, as_section(value)),
        }
        Some(())
    })
}

/// A text with these keys, in which every value keeps its type.
pub(crate) fn to_toml(root: &Value) -> String {
    let entries = root.as_table().into_iter().flatten();
    let table = toml_edit::Table::from_iter(entries.map(|(key, value)| (key, as_section(value))));
    DocumentMut::from(table).to_string()
}

/// Makes `item` mean `value`, keeping every comment whose key is still there.
fn merge(item: &mut Item, value: &Value) {
    match (item, value) {
        (Item::ArrayOfTables(tables), Value::Array(items)) => merge_tables(tables, items),
        (Item::Table(table), Value::Table(entries)) => merge_entries(table, entries),
        (Item::Value(old), _) => {
            let decor = old.decor().clone();
            *old = inline(value);
            *old.decor_mut() = decor;
        }
        (item, _) => *item = as_section(value),
    }
}

fn merge_tables(tables: &mut ArrayOfTables, items: &[Value]) {
    while tables.len() > items.len() {
        tables.remove(items.len());
    }
    while tables.len() < items.len() {
        tables.push(Default::default());
    }
    for (table, item) in tables.iter_mut().zip(items) {
        merge_entries(table, item.as_table().unwrap_or(&Table::new()));
    }
}

fn merge_entries(table: &mut dyn TableLike, entries: &Table) {
    let keys: Vec<String> = table.iter().map(|(key, _)| key.into()).collect();
    for key in keys {
        if !entries.contains_key(&key) {
            table.remove(&key);
        }
    }
    for (key, entry) in entries {
        match table.get_mut(key) {
            Some(item) => merge(item, entry),
            None => _ = table.insert(key, Item::Value(inline(entry))),
        }
    }
}

/// Under a `[header]` or `[[header]]`, if it is of a kind that has one.
fn as_section(value: &Value) -> Item {
    let item = Item::Value(inline(value));
    let item = item.into_table().map_or_else(|it| it, Item::Table);
    (item.into_array_of_tables()).map_or_else(|it| it, Item::ArrayOfTables)
}

fn inline(value: &Value) -> toml_edit::Value {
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
