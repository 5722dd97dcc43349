use std::fs;
use std::path::Path;

use super::{Language, Text, in_english, keys, say};

fn letters(names: &str) -> Text {
    Text::list(names.chars().map(Text::verbatim))
}

#[test]
fn lists_and_sentences_are_joined_by_the_catalogue() {
    let lists = ["", "a", "ab", "abc"].map(|names| letters(names).to_string());
    assert_eq!(lists, ["", "a", "a and b", "a, b and c"]);
    let said = Text::sentences([letters("ab"), Text::default(), Text::verbatim("as typed")]);
    assert_eq!(said.to_string(), "A and b as typed");
}

#[test]
fn a_language_falls_back_to_english_message_by_message() {
    let outdated = "list-and = { $first } y { $last }\nlist-comma = { $gone }; { $next }";
    let spanish = Language::parse("es", outdated.into()).unwrap();
    let text = letters("abc");
    spanish.scope(|| {
        assert_eq!(text.to_string(), "a, b y c");
        assert_eq!(in_english(|| text.to_string()), "a, b and c");
        assert_eq!(text.to_string(), "a, b y c");
    });
    assert_eq!(text.to_string(), "a, b and c");
}

#[test]
fn a_lesson_s_words_are_translated_only_where_a_pack_has_the_very_same() {
    // The standard check value of CRC-32.
    let spanish = Language::parse("es", "prose-3421780262 = del uno al nueve".into()).unwrap();
    spanish.scope(|| {
        assert_eq!(Text::prose("123456789").to_string(), "del uno al nueve");
        assert_eq!(Text::prose("{ 123456789 }").to_string(), "{ 123456789 }");
        assert_eq!(Text::verbatim("123456789").to_string(), "123456789");
    });
}

#[test]
fn an_argument_is_never_read_as_a_pattern_or_rounded() {
    let text = say!(list_and {
        first: Text::verbatim("{ $last }"),
        last: u64::MAX
    });
    assert_eq!(text.to_string(), "{ $last } and 18446744073709551615");
}

#[test]
fn a_broken_catalogue_is_refused_with_its_line() {
    let error = Language::parse("es", "fine = yes\nbroken = }\n".into())
        .err()
        .unwrap();
    assert!(error.to_string().starts_with("line 2"), "{error}");
    assert!(Language::parse("not a tag", String::new()).is_err());
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_under(path),
        false => fs::read_to_string(path).unwrap(),
    };
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_is_used() {
    let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let in_name = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-';
    let names: std::collections::BTreeSet<&str> = source.split(|c| !in_name(c)).collect();
    let lines = keys::ENGLISH.iter().flat_map(|file| file.lines());
    let unused: Vec<&str> = lines
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .filter(|key| !names.contains(key) && !names.contains(key.replace('-', "_").as_str()))
        .collect();
    assert_eq!(unused, [""; 0]);
}
