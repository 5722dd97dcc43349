//! Names as people type them.

use strum::VariantArray;

use super::error::{Error, Result, each};
use crate::words::{Text, say};

/// Whether two names differ only in case and punctuation, as "Chang–Roberts" and `chang-roberts` do.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    letters(a) == letters(b)
}

fn letters(name: &str) -> Vec<char> {
    let significant =
        |c: &char| c.is_ascii_alphanumeric() || !(c.is_ascii() || "–—‐‑\u{a0}".contains(*c));
    let letters = name.chars().map(narrow).filter(significant);
    letters.map(|c| c.to_ascii_lowercase()).collect()
}

/// A Chinese or Japanese keyboard may type `ｒａｆｔ`. Those forms lie in the order of ASCII.
pub(super) fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (character as u32 - '！' as u32) as u8),
        _ => character,
    }
}

/// The start of something a user wrote, short enough to repeat in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// An [`excerpt`] as an argument of a message.
pub(crate) fn quote(text: &str) -> Text {
    Text::verbatim(excerpt(text))
}

/// The known name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = excerpt(typed).to_ascii_lowercase();
    let distances = known
        .iter()
        .map(|name| (strsim::osa_distance(&typed, name), *name));
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= (name.chars().count() / 3).max(1)).then_some(name)
}

/// Refuses `typed` with the likely fix, or else the choices. `problem` says what it is not.
pub(crate) fn unknown(typed: &str, known: &[&str], problem: impl Fn(Text) -> Text) -> Error {
    let problem = problem(quote(typed));
    Error::new(match nearest(typed, known).map(Text::verbatim) {
        Some(name) => say!(unknown_with_fix { problem, name }),
        None if known.is_empty() => say!(unknown_with_no_choices { problem }),
        None => say!(unknown_with_choices {
            problem,
            names: Text::series(known.iter().map(Text::verbatim))
        }),
    })
}

/// The index of the name that was typed, whatever its case and punctuation.
pub(crate) fn choose(typed: &str, names: &[&str], problem: impl Fn(Text) -> Text) -> Result<usize> {
    let index = names.iter().position(|name| same_name(name, typed));
    index.ok_or_else(|| unknown(typed, names, problem))
}

pub(crate) fn choose_variant<T>(typed: &str, problem: impl Fn(Text) -> Text) -> Result<T>
where
    T: VariantArray + Copy + Into<&'static str>,
{
    let names = Vec::from_iter(T::VARIANTS.iter().map(|&it| it.into()));
    Ok(T::VARIANTS[choose(typed, &names, problem)?])
}

/// Those of `names` that were typed, once each and in their own order.
pub(crate) fn choose_some<'a>(
    typed: &[String],
    names: &[&'a str],
    problem: impl Fn(Text) -> Text,
) -> Result<Vec<&'a str>> {
    let chosen = each(typed, |typed| choose(typed, names, &problem))?;
    let listed = (0..names.len()).filter(|index| chosen.contains(index));
    Ok(listed.map(|index| names[index]).collect())
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn a_slip_is_measured_in_letters_whatever_the_script() {
        for name in ["abcdef", "абвгде", "所有节点启动"] {
            let slip: String = name.chars().skip(1).collect();
            assert_eq!(nearest(&slip, &[name]), Some(name));
            assert_eq!(nearest("xyz", &[name]), None);
            let half: String = name.chars().take(3).collect();
            assert_eq!(nearest(&half, &[name]), None);
        }
    }
}
