//! `docs/lesson-list.md`, in the lessons' own words.

use itertools::Itertools;
use walkdir::WalkDir;

use super::assert_current;
use crate::algorithms::ALGORITHMS;
use crate::protocol::Algorithm;
use crate::scenario::{Scenario, catalogue};

const INTRODUCTION: &str = r#"# Built-in lessons

<!-- Made from scenarios/ by `UPDATE_GENERATED=1 cargo test --lib generated`. -->

The lessons are grouped as in the simulator's menus, and [the path](#the-path) comes last. Open one by its name, in a
page or on the command line:

```html
<leader-election scenario="raft/leader-dies"></leader-election>
```

```sh
ringleader run raft/leader-dies
```
"#;

/// On one line, with nothing that Markdown would take for markup but the lesson's own code spans.
fn cell(text: &str) -> String {
    let line = text.split_whitespace().join(" ");
    let mut parts = line.split('`').enumerate().map(|(index, part)| {
        let is_code = index % 2 == 1;
        let escaped = |character| match character {
            '|' => "\\|".into(),
            '<' if !is_code => "&lt;".into(),
            '*' | '[' | '\\' if !is_code => format!("\\{character}"),
            _ => character.to_string(),
        };
        part.chars().map(escaped).collect::<String>()
    });
    parts.join("`")
}

fn lesson(name: &str) -> Scenario {
    catalogue::find(name).unwrap()
}

fn table(names: impl IntoIterator<Item = String>) -> String {
    let row = |name: String| {
        let lesson = lesson(&name);
        let [title, about] = [&lesson.title, &lesson.description].map(|it| cell(it));
        assert!(!about.is_empty(), "{name} has no description");
        format!("| {title} | `{name}` | {about} |\n")
    };
    let rows = names.into_iter().map(row).join("");
    format!("\n| Lesson | Name | What it teaches |\n|---|---|---|\n{rows}")
}

fn algorithms() -> String {
    let family = |it: &Algorithm| it.info.family().to_string();
    let mut text = String::new();
    for name in ALGORITHMS.iter().map(family).unique() {
        text += &format!("\n## {name}\n");
        for algorithm in ALGORITHMS.iter().filter(|it| family(it) == name) {
            text += &format!("\n### {}\n", algorithm.info.title);
            text += &table(catalogue::names(algorithm));
        }
    }
    text
}

fn programs() -> String {
    let names = catalogue::program_names().into_iter();
    let (assignments, changes): (Vec<_>, Vec<_>) =
        names.partition(|it| it.starts_with("assignment/"));
    format!(
        "\n## Programs\n\n### Assignments\n{}\n### Programs to change\n{}",
        table(assignments),
        table(changes)
    )
}

fn path() -> String {
    let mut text = String::from("\n## The path\n");
    for (number, name) in (1..).zip(catalogue::PATH) {
        let lesson = lesson(name);
        let level = lesson.level.expect("each level has a [level]");
        if !level.chapter.is_empty() {
            text += &format!("\n### Path: {}\n\n", level.chapter);
            text += "| Level | Lesson | Name | What it teaches |\n|---|---|---|---|\n";
        }
        let [title, about] = [&lesson.title, &level.explanation].map(|it| cell(it));
        assert!(!about.is_empty(), "{name} has no explanation");
        text += &format!("| {number} | {title} | `{name}` | {about} |\n");
    }
    text
}

fn repeats() -> String {
    let row = |(name, other): (&str, &str)| {
        let [name, other] = [name, other].map(|it| lesson(it).name.unwrap());
        format!("| `{name}` | `{other}` |\n")
    };
    format!(
        "\n## Not in the menus\n\nThese only repeat another lesson. They still open by name, and can be exported.\n\n\
        | Lesson | Repeats |\n|---|---|\n{}",
        catalogue::REPEATS.map(row).concat()
    )
}

#[test]
fn the_list_of_lessons_is_current_and_whole() {
    let list = [
        INTRODUCTION.into(),
        algorithms(),
        programs(),
        repeats(),
        path(),
    ]
    .concat();
    assert_current("docs/lesson-list.md", &list);

    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/scenarios");
    for entry in WalkDir::new(folder).min_depth(1).max_depth(1) {
        let folder = entry.unwrap().file_name().to_string_lossy().into_owned();
        for (name, _) in catalogue::files(&folder) {
            let name = format!("`{folder}/{name}`");
            assert!(list.contains(&name), "no menu or path leads to {name}");
        }
    }
}

#[test]
fn a_cell_keeps_code_and_escapes_the_rest() {
    assert_eq!(cell("a < b |\n`c[0] < d` *"), r"a &lt; b \| `c[0] < d` \*");
}
