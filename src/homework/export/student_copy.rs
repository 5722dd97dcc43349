//! The copy of a lesson that students may have. Every export is made from it.

use crate::assignments::Assignment;
use crate::programs::Brief;
use crate::scenario::assignment::for_students;
use crate::scenario::document::{Document, Table, Value, to_text};
use crate::scenario::{Result, Scenario, catalogue};

/// `source` is a built-in name, which is its own copy, or a lesson's text.
///
/// It has no solution and no hidden check.
/// The text is written afresh from its values, so no comment can survive. It is not written from
/// the [`Scenario`], which would spell out defaults and examples that the author left to the engine.
pub(crate) fn student_copy(source: &str) -> Result<String> {
    if catalogue::find(source).is_ok() {
        return Ok(source.into());
    }
    let document = Document::parse(source)?;
    // An error must name its line in the author's text, and not in the copy.
    let lesson = Scenario::from_document(&document)?;
    // Under a misspelt key, a secret would pass for something else.
    document.locate(check_assignment(&lesson))?;
    Ok(to_text(&for_students(document.root)))
}

/// Refuses a mistake in `[assignment]`. To have no check is none: a student's copy may be so.
pub(crate) fn check_assignment(lesson: &Scenario) -> Result<()> {
    let Some(program) = lesson.run.program() else {
        return Ok(());
    };
    let mut brief = Brief::clone(&program.brief);
    let Some(rubric) = &mut brief.rubric else {
        return Ok(());
    };
    let none = Value::Array(Vec::new());
    if let Some(keys) = rubric.as_table_mut()
        && keys.get("checks").is_none_or(|it| *it == none)
    {
        let plain = Table::from_iter([("name".into(), "Plain".into())]);
        keys.insert("checks".into(), vec![plain].into());
    }
    let mut run = lesson.run.clone();
    run.adopt(&program.under(brief));
    Assignment::of(&Scenario::new(run)).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::ALGORITHMS;
    use crate::homework::authoring::as_lesson;
    use crate::homework::tasks::Tasks;
    use crate::scenario::link;
    use crate::session::Session;

    /// A comment in every place that TOML allows one, and a `#` in each place where it is none.
    const AWKWARD: &str = r#"# secret
title = "No. #1" # secret
algorithm = 'program'
nodes = [ # secret
  1, # secret
  # secret
  2,
] # secret
events = []
network.loss = 0.0 # secret

[program] # secret
source = '''
# Yours to write.
''' # secret

# secret
[[assignment.checks]] # secret
name = "All"
network.loss = 0.0
# secret"#;

    #[test]
    fn a_copy_has_no_comment_and_is_the_same_lesson() {
        let names = ALGORITHMS.iter().flat_map(catalogue::names);
        let mut texts = vec![AWKWARD.to_string(), AWKWARD.replace('\n', "\r\n")];
        for name in names.chain(catalogue::program_names()) {
            assert_eq!(student_copy(&name).unwrap(), name);
            let text = catalogue::find(&name).unwrap().to_toml();
            texts.push(format!("# secret\n{text}# secret"));
        }
        for text in texts {
            let copy = student_copy(&text).unwrap();
            assert!(!copy.contains("secret"), "{copy}");
            let [theirs, ours] = [&copy, &text].map(|it| Document::parse(it).unwrap().root);
            assert_eq!(theirs, ours);
            let [theirs, ours] = [&copy, &text].map(|it| Scenario::from_toml(it).unwrap());
            assert_eq!(Tasks::of(&theirs), Tasks::of(&ours), "{copy}");
        }
    }

    const WITH_SECRETS: &str = r#"algorithm = "program"
events = [{ at = 0, start = 1 }]
program.source = "starter"

[assignment]
solution = "secret"

[[assignment.checks]]
name = "A secret"
hidden = true
seed = 987654321

[[assignment.checks]]
name = "Open"
"#;

    #[test]
    fn only_the_instructors_own_lesson_holds_the_solution_and_the_hidden_checks() {
        let all_hidden = format!("{WITH_SECRETS}hidden = true");
        for (text, has_checks) in [(WITH_SECRETS, true), (&all_hidden, false)] {
            let session = Session::new(text).unwrap();
            let saved = as_lesson(session.scenario(), Some("starter".into())).unwrap();
            assert_eq!(saved.matches("secret").count(), 2, "{saved}");
            let copies = [text, &saved].map(|it| student_copy(it).unwrap());
            let links = [session.link(), session.link_to_hand_in(), session.request()];
            let links = links.map(|it| link::open(&it.unwrap()).unwrap().scenario);
            let links = links.map(|it| to_text(&it.instructors_keys()));
            for given in copies.iter().chain(&links) {
                assert!(given.contains("starter"), "{given}");
                assert!(
                    !given.contains("secret") && !given.contains("987654321"),
                    "{given}"
                );
            }
            let copy = Scenario::from_toml(&copies[0]).unwrap();
            assert_eq!(copy.run.program().unwrap().brief.has_checks(), has_checks);
            let [theirs, ours] = [&copy, &session.scenario()].map(|it| Tasks::of(it).assignment);
            assert_eq!((theirs.is_some(), &theirs), (has_checks, &ours));
        }
    }

    #[test]
    fn a_secret_under_a_misspelt_key_is_refused() {
        for (key, slip, line) in [("solution", "soluton", 6), ("hidden", "hiden", 10)] {
            let error = student_copy(&WITH_SECRETS.replace(key, slip)).unwrap_err();
            assert_eq!(error.line, Some(line));
        }
        let all_hidden = format!("{WITH_SECRETS}hidden = true");
        let (unchecked, _) = WITH_SECRETS.split_once("[[").unwrap();
        for text in [&all_hidden, unchecked, &format!("{unchecked}checks = []")] {
            assert!(student_copy(&student_copy(text).unwrap()).is_ok());
            let error = student_copy(&text.replace("solution", "soluton")).unwrap_err();
            assert_eq!(error.line, Some(6), "{text}");
        }
    }

    #[test]
    fn a_mistake_is_refused_at_its_line_in_the_authors_text() {
        let error = student_copy("# One\n# Two\nalgorithm = 'bully'\nleeder = 5").unwrap_err();
        assert_eq!(error.line, Some(4));
    }
}
