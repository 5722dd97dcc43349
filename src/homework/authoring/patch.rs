//! Changes one key of a TOML text, and leaves the rest as it was typed.

use toml_edit::{DocumentMut, Item, TableLike};

use super::comments::{raw, remove_key, tie_to_tables};
use super::lists;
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
    document.iter_mut().for_each(tie_to_tables);
    let changed = document.as_mut().and_then(change).and(document);
    let refusal = || Error::new(say!(author_cannot_change));
    changed.map(|it| it.to_string()).ok_or_else(refusal)
}

/// Sets a top-level key, or removes it if there is no value.
pub(crate) fn set_key(text: &str, key: &str, value: Option<&Value>) -> Result<String> {
    edit(text, |document| {
        match (value, document.get_mut(key)) {
            (None, _) => remove_key(document.as_table_mut(), key),
            (Some(value), Some(item)) => merge(item, value)?,
            (Some(value), None) => _ = document.insert(key, as_section(value)),
        }
        Some(())
    })
}

/// Sets or removes the value that the keys and indices of `path` lead to. A table that is missing
/// on the way is made, and the index just past a list's end adds an item.
pub(crate) fn set_at(text: &str, path: &[String], value: Option<&Value>) -> Result<String> {
    edit(text, |document| {
        let (last, parents) = path.split_last()?;
        let mut item = document.as_item_mut();
        for (depth, key) in parents.iter().enumerate() {
            if let Ok(index) = key.parse::<usize>() {
                item = item.get_mut(index)?;
                continue;
            }
            let table = item.as_table_like_mut()?;
            if !table.contains_key(key) {
                let empty = Value::Table(Table::new());
                match (value, depth) {
                    (None, _) => return Some(()),
                    (_, 0) => table.insert(key, as_section(&empty)),
                    _ => table.insert(key, Item::Value(inline(&empty))),
                };
            }
            item = table.get_mut(key)?;
        }
        if let Ok(index) = last.parse::<usize>() {
            if index == lists::length(item)? {
                lists::insert(item, index)?;
            }
            return merge(item.get_mut(index)?, value?);
        }
        // A new list of tables would otherwise be one long line.
        let sections = value.map(as_section).filter(Item::is_array_of_tables);
        match (sections, item) {
            (Some(sections), Item::Table(table)) if !table.contains_key(last) => {
                table.insert(last, sections);
                Some(())
            }
            (_, item) => set_entry(item.as_table_like_mut()?, last, value),
        }
    })
}

/// Keeps the items at these places of a list, in this order. `path` has the keys and the indices
/// that lead to the list.
pub(crate) fn arrange_list(text: &str, path: &[String], order: &[usize]) -> Result<String> {
    edit(text, |document| {
        let list =
            (path.iter()).try_fold(document.as_item_mut(), |item, key| match key.parse() {
                Ok(index) => item.get_mut::<usize>(index),
                Err(_) => item.as_table_like_mut()?.get_mut(key),
            })?;
        lists::arrange(list, &order.iter().copied().map(Some).collect::<Vec<_>>())
    })
}

/// Makes `item` mean `value`, and keeps its comments.
fn merge(item: &mut Item, value: &Value) -> Option<()> {
    match (lists::length(item), value) {
        (Some(count), Value::Array(values)) if item.is_array() || !values.is_empty() => {
            let order = (0..values.len()).map(|place| (place < count).then_some(place));
            lists::arrange(item, &order.collect::<Vec<_>>())?;
            for (place, value) in values.iter().enumerate() {
                merge(item.get_mut(place)?, value)?;
            }
        }
        (_, Value::Table(entries)) if item.is_table_like() => {
            merge_entries(item.as_table_like_mut()?, entries)?;
        }
        _ => match item {
            Item::Value(old) if old.is_str() && old.as_str() == value.as_str() => {}
            Item::Value(old) => {
                let decor = old.decor().clone();
                *old = inline(value);
                *old.decor_mut() = decor;
            }
            _ => *item = as_section(value),
        },
    }
    Some(())
}

fn merge_entries(table: &mut dyn TableLike, entries: &Table) -> Option<()> {
    let keys: Vec<String> = table.iter().map(|(key, _)| key.into()).collect();
    for (key, entry) in entries {
        set_entry(table, key, Some(entry))?;
    }
    let mut gone = keys.iter().filter(|&key| !entries.contains_key(key));
    gone.try_for_each(|key| set_entry(table, key, None))
}

pub(super) fn set_entry(table: &mut dyn TableLike, key: &str, value: Option<&Value>) -> Option<()> {
    match (value, table.get_mut(key)) {
        (None, _) => remove_key(table, key),
        (Some(value), Some(item)) => merge(item, value)?,
        (Some(value), None) => {
            // In an inline table, the space before the closing brace belongs to the last value.
            let last = table
                .iter_mut()
                .last()
                .and_then(|(_, it)| it.as_value_mut());
            if let Some(last) = last.filter(|it| raw(it.decor().suffix()) == " ") {
                last.decor_mut().set_suffix("");
            }
            table.insert(key, Item::Value(inline(value)));
        }
    }
    Some(())
}
