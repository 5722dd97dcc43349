//! Parses TOML text, explains its slips, and finds the line of a value.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{MAX_DEPTH, Value, too_deep};
use crate::scenario::error::Step;
use crate::scenario::spelling::{narrow, quote};
use crate::scenario::{Error, Result};
use crate::words::{Text, say};

pub(super) fn parse(text: &str) -> Result<Value> {
    let root = tree(text).map_err(|error| explain(&error, text))?;
    plain(root, "", 0, text)
}

/// The line of the last step along `path` that `text` has, or of a line `within` the text there.
pub(super) fn line_of(path: &[Step], within: Option<u32>, text: &str) -> Option<u32> {
    let root = tree(text).ok()?;
    let mut value = &root;
    let mut start = None;
    for step in path {
        let part = match (step, value.get_ref()) {
            (Step::Key(key), DeValue::Table(table)) => {
                let entry = table.get_key_value(key.as_str());
                entry.map(|(key, value)| (key.span(), value))
            }
            (Step::Index(index), DeValue::Array(items)) => {
                items.get(*index).map(|item| (item.span(), item))
            }
            _ => None,
        };
        let Some((span, part)) = part else { break };
        value = part;
        start = Some(span.start);
    }
    let written = text.get(value.span()).unwrap_or_default();
    let below = match (within, written.split_once('\n')) {
        // A line break straight after the opening quotes is no part of the text.
        (Some(line), Some((first, _))) if first.trim_end().len() == 3 => line,
        (Some(line), Some(_)) => line.saturating_sub(1),
        _ => 0,
    };
    start.map(|start| line_at(start, text).saturating_add(below))
}

fn tree(text: &str) -> std::result::Result<Spanned<DeValue<'_>>, toml::de::Error> {
    let table = DeTable::parse(text)?;
    Ok(Spanned::new(
        table.span(),
        DeValue::Table(table.into_inner()),
    ))
}

fn line_at(offset: usize, text: &str) -> u32 {
    let before = text.bytes().take(offset);
    before.filter(|&byte| byte == b'\n').count() as u32 + 1
}

fn plain(value: Spanned<DeValue>, key: &str, depth: usize, text: &str) -> Result<Value> {
    let span = value.span();
    if depth > MAX_DEPTH {
        return Err(too_deep(key).on_line(Some(line_at(span.start, text))));
    }
    // A date, or a number too big to hold, is refused later by whichever key it is wrong for.
    let as_written = || Value::from(text.get(span).unwrap_or_default());
    Ok(match value.into_inner() {
        DeValue::Boolean(flag) => flag.into(),
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
            .map_or_else(|_| as_written(), Value::Integer),
        DeValue::Float(number) => (number.as_str().parse().ok())
            .filter(|number: &f64| number.is_finite())
            .map_or_else(as_written, Value::Float),
        DeValue::Datetime(_) => as_written(),
        DeValue::String(text) => Value::String(text.into()),
        DeValue::Array(items) => {
            let item = |item| plain(item, key, depth + 1, text);
            Value::Array(items.into_iter().map(item).collect::<Result<_>>()?)
        }
        DeValue::Table(table) => {
            let entries = table.into_iter().map(|(key, value)| {
                let value = plain(value, key.get_ref(), depth + 1, text)?;
                Ok((key.into_inner().into(), value))
            });
            Value::Table(entries.collect::<Result<_>>()?)
        }
    })
}

fn explain(error: &toml::de::Error, text: &str) -> Error {
    let number = error.span().map(|span| line_at(span.start, text));
    let line = number.and_then(|number| text.lines().nth(number as usize - 1));
    let line = line.unwrap_or_default();
    let quote_is_open = line.matches('"').count() % 2 == 1;
    // Inside a string that is properly closed, any character is innocent.
    let stride = if quote_is_open { 1 } else { 2 };
    let bare: String = line.split('"').step_by(stride).collect();
    let bare = bare.split('#').next().unwrap_or_default();
    let cause = if error.message().contains("recurs") {
        say!(syntax_too_deep { limit: MAX_DEPTH })
    } else if bare.contains(['“', '”', '‘', '’']) {
        say!(syntax_curly_quotes)
    } else if bare.contains('\u{a0}') {
        say!(syntax_no_break_space)
    } else if bare.contains(|it| narrow(it) != it) {
        say!(syntax_full_width)
    } else if line.trim_start().starts_with("```") {
        say!(syntax_code_fence)
    } else if error.message().contains("must be quoted") {
        say!(syntax_unquoted)
    } else if error.message().contains("basic string") && quote_is_open {
        say!(syntax_open_quote)
    } else {
        let detail = Text::verbatim(error.message().trim_end());
        say!(syntax_other { detail })
    };
    let message = match line.trim() {
        "" => cause,
        line => say!(syntax_in_line {
            cause,
            line: quote(line)
        }),
    };
    Error::new(message).on_line(number)
}
