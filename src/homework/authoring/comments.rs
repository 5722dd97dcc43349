//! Says whose each comment is. The library gives a comment to whatever comes after it, but an author
//! also writes one straight under what it is about.

use std::collections::BTreeMap;

use toml_edit::{Decor, DocumentMut, Item, RawString, Table, TableLike, Value};

pub(super) fn raw(text: Option<&RawString>) -> &str {
    text.and_then(RawString::as_str).unwrap_or_default()
}

/// Gives each table the comments that touch its last line and not the next header. The text stays
/// the same, but they now go wherever the table goes.
pub(super) fn tie_to_tables(document: &mut DocumentMut) {
    const TOP: isize = isize::MIN;
    const END: isize = isize::MAX;
    let mut above = BTreeMap::from([(END, raw(Some(document.trailing())).to_string())]);
    each_section(document, &mut |position, table| {
        above.insert(position, raw(table.decor().prefix()).into());
    });
    let mut tie = |position: isize, table: &mut Table| {
        let lines = table.iter_mut().map(|(_, item)| item);
        let last = lines.filter(|it| it.is_value() || it.as_table().is_some_and(Table::is_dotted));
        let value = last.last().and_then(Item::as_value_mut)?;
        let (&next, gap) = above.range_mut(position + 1..).next()?;
        let lines = gap.split_inclusive('\n');
        let length: usize = lines.take_while(|it| it.contains('#')).map(str::len).sum();
        if length > 0 && (next == END || gap[length..].contains('\n')) {
            let own: String = gap.drain(..length).collect();
            let suffix = format!("{}\n{}", raw(value.decor().suffix()), own.trim_end());
            value.decor_mut().set_suffix(suffix);
        }
        Some(())
    };
    tie(TOP, document);
    each_section(document, &mut |position, table| _ = tie(position, table));
    each_section(document, &mut |position, table| {
        table.decor_mut().set_prefix(&above[&position]);
    });
    document.set_trailing(&above[&END]);
}

/// Visits each table that has a header, with its position in the text.
fn each_section(parent: &mut Table, visit: &mut dyn FnMut(isize, &mut Table)) {
    for (_, item) in parent.iter_mut() {
        let tables = match item {
            Item::Table(table) => vec![table],
            Item::ArrayOfTables(tables) => tables.iter_mut().collect(),
            _ => Vec::new(),
        };
        for table in tables {
            if let Some(position) = table.position().filter(|_| !table.is_implicit()) {
                visit(position, table);
            }
            each_section(table, visit);
        }
    }
}

/// Removes a key, and leaves its comments above a neighbour, as the key may be gone only until the
/// author's next keystroke. A section's comments go with it.
pub(super) fn remove_key(table: &mut dyn TableLike, key: &str) {
    let values = table.iter().filter(|(_, item)| item.is_value());
    let keys: Vec<String> = values.map(|(key, _)| key.into()).collect();
    let decor = table.key(key).map(|it| it.leaf_decor().clone());
    let (Some(decor), Some(Item::Value(value))) = (decor, table.remove(key)) else {
        return;
    };
    let comments = comment_lines(&(around(&decor) + &gaps_in(&value)));
    let next = keys.iter().skip_while(|it| *it != key).nth(1);
    let neighbour = next.or(keys.iter().rfind(|it| *it != key));
    if let Some(mut heir) = neighbour.and_then(|it| table.key_mut(it))
        && !comments.is_empty()
    {
        let prefix = comments + raw(heir.leaf_decor().prefix());
        heir.leaf_decor_mut().set_prefix(prefix);
    }
}

fn around(decor: &Decor) -> String {
    format!("{}\n{}\n", raw(decor.prefix()), raw(decor.suffix()))
}

/// The white space and the comments in and around a value.
fn gaps_in(value: &Value) -> String {
    let items = value.as_array().into_iter().flatten().map(gaps_in);
    let end = raw(value.as_array().map(|it| it.trailing()));
    format!(
        "{}{end}\n{}",
        String::from_iter(items),
        around(value.decor())
    )
}

fn comment_lines(gaps: &str) -> String {
    let comments = gaps.lines().map(str::trim).filter(|it| !it.is_empty());
    comments.map(|it| format!("{it}\n")).collect()
}
