//! What a form shows of a lesson whose algorithm is a program.

use serde::Serialize;

use crate::scenario::Scenario;
use crate::scenario::document::Value;
use crate::words::{Text, say};

/// No mark depends on these.
const KEYS_OF_THE_LESSON: [&str; 6] = [
    "title",
    "description",
    "questions",
    "built_in_questions",
    "controls",
    "challenge",
];

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct ProgramOutline {
    /// The lesson's `source`, or else the text of its `example`.
    pub starter: String,
    /// Those that decide a mark, as they are written.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, unknown>"))]
    pub keys: Value,
}

impl ProgramOutline {
    pub(super) fn of(lesson: &Scenario, mut keys: Value) -> Option<ProgramOutline> {
        let starter = lesson.run.program()?.brief.source.clone();
        let table = keys.as_table_mut()?;
        table.retain(|key, _| !KEYS_OF_THE_LESSON.contains(&key));
        spell_large_numbers(&mut keys);
        Some(ProgramOutline {
            starter: starter.unwrap_or_default(),
            keys,
        })
    }
}

/// A seed may be larger than any number that JavaScript holds exactly.
fn spell_large_numbers(value: &mut Value) {
    match value {
        Value::Integer(number) if number.unsigned_abs() >= 1 << 53 => {
            *value = Value::String(number.to_string());
        }
        Value::Array(items) => items.iter_mut().for_each(spell_large_numbers),
        Value::Table(entries) => (entries.iter_mut()).for_each(|(_, it)| spell_large_numbers(it)),
        _ => {}
    }
}

/// What would keep students from doing the assignment, or would do it for them.
pub(super) fn warnings(lesson: &Scenario) -> Vec<Text> {
    let Some(brief) = lesson.run.program().map(|it| &it.brief) else {
        return Vec::new();
    };
    let Some(rubric) = &brief.rubric else {
        return Vec::new();
    };
    let starter = brief.source.as_deref().unwrap_or_default().trim();
    let solution = rubric.get("solution").and_then(Value::as_str);
    let is_solved =
        solution.is_some_and(|it| it.lines().eq(starter.lines()) || it.trim() == starter);
    let checks = rubric.get("checks").and_then(Value::as_array);
    let is_marked = checks.is_some_and(|it| !it.is_empty());
    let lacks_editor = lesson.withheld_controls().contains(&"code");
    let warnings = [
        lacks_editor.then(|| say!(author_code_hidden)),
        starter.is_empty().then(|| say!(author_no_starter)),
        (is_solved && !starter.is_empty()).then(|| say!(author_starter_is_solution)),
        (!is_marked).then(|| say!(author_no_checks)),
        (is_marked && !brief.has_checks()).then(|| say!(author_all_hidden)),
    ];
    warnings.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Review, set_at};
    use crate::scenario::catalogue;
    use crate::scenario::document::{Document, Value};

    const LESSON: &str = r#"algorithm = "program"
seed = 9223372036854775807

[program]
source = "starter" # Short.

# The first.
[[assignment.checks]]
name = "One"
sizes = [3] # Small.
"#;

    fn set(text: &str, path: &str, value: &str) -> String {
        let path: Vec<String> = path.split('.').map(String::from).collect();
        let line = format!("value = {value}");
        let value = Document::parse(&line)
            .ok()
            .map(|it| it.root["value"].clone());
        set_at(text, &path, value.as_ref()).unwrap()
    }

    #[test]
    fn a_key_deep_in_the_text_changes_alone_and_each_check_has_a_header() {
        let text = set(LESSON, "assignment.checks.0.sizes", "[3, 5]");
        assert_eq!(text, LESSON.replace("[3]", "[3, 5]"));
        let text = set(&text, "assignment.checks.1", "{ name = 'Two' }");
        let text = set(&text, "assignment.checks.1.explore.crashes", "1");
        let ending = "[[assignment.checks]]\nname = \"Two\"\nexplore = { crashes = 1 }\n";
        assert!(text.ends_with(ending), "{text}");
        assert_eq!(set(&text, "assignment.checks.0.explore.drops", ""), text);

        let text = set(&text, "assignment.solution", r#""a\nb\n""#);
        assert!(text.contains("\na\nb\n") && text.contains("# The first.\n[["));
        let keys = Review::of(&text, "").lesson.unwrap().program.unwrap().keys;
        assert_eq!(keys["assignment"]["solution"].as_str(), Some("a\nb\n"));
        assert_eq!(keys["seed"], Value::from(i64::MAX.to_string()));

        let first = set(
            "algorithm = 'program'\n",
            "assignment.checks",
            "[{ name = 'A' }]",
        );
        assert!(
            first.ends_with("[[assignment.checks]]\nname = \"A\"\n"),
            "{first}"
        );
    }

    #[test]
    fn a_mistake_in_a_check_is_named_at_its_line_even_if_all_are_hidden() {
        for mistake in ["runs = 0", "orders = ['up']", "wieght = 2"] {
            for hidden in [true, false] {
                let review = Review::of(&format!("{LESSON}{mistake}\nhidden = {hidden}"), "");
                assert_eq!(review.line, Some(11), "{}", review.cause);
            }
        }
    }

    #[test]
    fn what_students_could_not_do_is_warned_of() {
        let warnings = |text: &str| {
            let lesson = Review::of(text, "").lesson.unwrap();
            Vec::from_iter(lesson.warnings.iter().map(ToString::to_string))
        };
        for (path, value, words) in [
            ("controls", "['back']", "Code tab"),
            ("program.source", "", "no starter"),
            ("assignment.solution", "'starter '", "is your solution"),
            ("assignment.checks", "[]", "no checks"),
            (
                "assignment.checks.0.hidden",
                "true",
                "Every check is hidden",
            ),
        ] {
            let found = warnings(&set(LESSON, path, value));
            assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
        }
        for (name, text) in catalogue::files("assignment") {
            assert_eq!(warnings(text), [""; 0], "{name}");
        }
    }
}
