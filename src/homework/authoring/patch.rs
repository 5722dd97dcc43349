//! Changes one key of a TOML text, and leaves the rest as it was typed.

use toml_edit::{ArrayOfTables, DocumentMut, Item, TableLike};

use crate::scenario::document::{Document, Table, Value, as_section, inline};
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
