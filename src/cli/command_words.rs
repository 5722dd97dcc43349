//! Splits `--command` into words, as the system's own users would expect. Nothing is expanded.

use super::Failure;
use crate::words::say;

pub(super) fn words_of(command: &str) -> Result<Vec<String>, Failure> {
    let words = match cfg!(windows) {
        true => split_for_windows(command),
        false => shlex::split(command),
    };
    words.ok_or_else(|| Failure::BadInput(say!(program_command_unclosed)))
}

/// A backslash is part of a path, and escapes nothing. Windows' own rules have no single quotes, but
/// PowerShell 5.1 passes on no others. They open only at a word's start, for the sake of `O'Brien`.
fn split_for_windows(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    for character in command.chars() {
        match (quote, character) {
            (Some(open), _) if character == open => quote = None,
            (None, '"' | '\'') if character == '"' || word.is_none() => {
                quote = Some(character);
                word.get_or_insert_default();
            }
            (None, _) if character.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn on_windows_a_backslash_survives() {
        for (command, words) in [
            (r"py  .\src\node.py ", &["py", r".\src\node.py"][..]),
            (r"\\host\share\a.exe {}\", &[r"\\host\share\a.exe", r"{}\"]),
            (r#""C:\My Go\" 'D:\a b'"#, &[r"C:\My Go\", r"D:\a b"]),
            (r"py C:\O'Brien\#1.py", &["py", r"C:\O'Brien\#1.py"]),
            (r#"a --in="b c" '' '"'"#, &["a", "--in=b c", "", "\""]),
        ] {
            assert_eq!(split_for_windows(command).unwrap(), words);
        }
        for unclosed in [r#"py "a"#, "py 'a"] {
            assert_eq!(split_for_windows(unclosed), None);
        }
    }

    #[cfg(unix)]
    #[test]
    fn elsewhere_a_backslash_escapes() {
        let words = words_of(r"python3 my\ node.py 'a\b'").ok().unwrap();
        assert_eq!(words, ["python3", "my node.py", r"a\b"]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn on_windows_any_path_survives_in_double_quotes(path in r"[aé \\'#]{0,12}") {
            let words = split_for_windows(&format!("\"{path}\" \"{path}\""));
            prop_assert_eq!(words, Some(vec![path.clone(), path]));
        }
    }
}
