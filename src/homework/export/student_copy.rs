//! The copy of a lesson that students may have. Every export is made from it.

use crate::homework::authoring::to_toml;
use crate::scenario::document::Document;
use crate::scenario::{Result, Scenario, catalogue};

/// `source` is a built-in name, which is its own copy, or a lesson's text.
///
/// The text is written afresh from its values, so no comment can survive. It is not written from
/// the [`Scenario`], which would spell out defaults and examples that the author left to the engine.
pub(crate) fn student_copy(source: &str) -> Result<String> {
    if catalogue::find(source).is_ok() {
        return Ok(source.into());
    }
    let document = Document::parse(source)?;
    // An error must name its line in the author's text, and not in the copy.
    Scenario::from_document(&document)?;
    Ok(to_toml(&document.root))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::algorithms::ALGORITHMS;
    use crate::homework::tasks::Tasks;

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
points = 1.0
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

    #[test]
    fn a_mistake_is_refused_at_its_line_in_the_authors_text() {
        let error = student_copy("# One\n# Two\nalgorithm = 'bully'\nleeder = 5").unwrap_err();
        assert_eq!(error.line, Some(4));
    }
}
