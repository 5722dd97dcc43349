//! Adds, removes and moves the items of a TOML list, each with its own comments.

use itertools::Itertools;
use toml_edit::{Array, ArrayOfTables, InlineTable, Item, Table, Value};

use super::comments::raw;

pub(super) fn length(list: &Item) -> Option<usize> {
    let tables = list.as_array_of_tables().map(ArrayOfTables::len);
    tables.or(list.as_array().map(Array::len))
}

/// `order` gives the old place of each item of the new list, or `None` for a new, empty table.
pub(super) fn arrange(list: &mut Item, order: &[Option<usize>]) -> Option<()> {
    let count = length(list)?;
    if order.iter().flatten().any(|&place| place >= count) {
        return None;
    }
    match list {
        _ if order.iter().copied().eq((0..count).map(Some)) => {}
        Item::ArrayOfTables(tables) => arrange_tables(tables, order),
        inline => arrange_values(inline.as_array_mut()?, order),
    }
    Some(())
}

pub(super) fn insert(list: &mut Item, place: usize) -> Option<()> {
    let mut order: Vec<_> = (0..length(list)?).map(Some).collect();
    order.insert(place, None);
    arrange(list, &order)
}

pub(super) fn remove(list: &mut Item, place: usize) -> Option<()> {
    let others = (0..length(list)?).filter(|&it| it != place);
    arrange(list, &others.map(Some).collect_vec())
}

fn arrange_tables(tables: &mut ArrayOfTables, order: &[Option<usize>]) {
    let old: Vec<Table> = tables.iter().cloned().collect();
    let positions = order.iter().flatten().map(|&place| old[place].position());
    let mut positions = positions.sorted_by_key(|it| (it.is_none(), *it)).peekable();
    tables.clear();
    for place in order {
        let mut table = place.map(|it| old[it].clone()).unwrap_or_default();
        // A table with no position is written after the one before it.
        table.set_position(match place {
            Some(_) => positions.next().flatten(),
            None => positions.peek().copied().flatten(),
        });
        tables.push(table);
    }
}

/// Splits the gap between two items into the comment that ends the first one's line, and the rest.
fn split_gap(gap: &str) -> (String, String) {
    let (line_end, rest) = gap.split_at(gap.find('\n').unwrap_or(0));
    (line_end.into(), rest.into())
}

fn arrange_values(array: &mut Array, order: &[Option<usize>]) {
    let old: Vec<Value> = array.iter().cloned().collect();
    let gap_before = |place: usize| {
        let suffix = place.checked_sub(1).and_then(|it| old[it].decor().suffix());
        let prefix = old.get(place).map(|it| it.decor().prefix());
        split_gap(&[raw(suffix), raw(prefix.unwrap_or(Some(array.trailing())))].concat())
    };
    let (line_ends, above): (Vec<_>, Vec<_>) = (0..=old.len()).map(gap_before).unzip();
    let indent = above[..old.len()]
        .iter()
        .rev()
        .find_map(|it| it.rsplit_once('\n'));
    let new_line = indent.map(|(_, indent)| format!("\n{indent}"));
    // Whatever follows a comment must begin a line.
    let joined = |line_end: &str, rest: &str| match line_end.contains('#') && !rest.contains('\n') {
        true => format!("{line_end}\n{rest}"),
        false => format!("{line_end}{rest}"),
    };
    let mut line_end = line_ends[0].as_str();
    array.clear();
    for place in order {
        let value = place.map_or_else(|| InlineTable::new().into(), |it| old[it].clone());
        let own = place.map(|it| &above[it]).or(new_line.as_ref());
        let usual = if array.is_empty() { "" } else { " " };
        let own = own.filter(|it| it.contains('\n')).map_or(usual, |it| it);
        array.push_formatted(value.decorated(joined(line_end, own), ""));
        line_end = place.map_or("", |it| &line_ends[it + 1]);
    }
    array.set_trailing(joined(line_end, &above[old.len()]));
}
