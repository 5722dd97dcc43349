//! Makes a struct of each English message, with a field for each argument, so that the compiler
//! checks every use of `say!` against the catalogue.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::{Result, sorted_entries};

const FOLDER: &str = "words/en/engine";
/// Catalogues that are left out along with the feature that uses them.
const FEATURES: [(&str, &str); 8] = [
    ("assignment.ftl", "LAB"),
    ("command-line-site.ftl", "INSTRUCTOR"),
    ("command-line-view.ftl", "LAB"),
    ("explorer.ftl", "LAB"),
    ("recordings.ftl", "LAB"),
    ("sweep.ftl", "LAB"),
    ("timeouts.ftl", "LAB"),
    ("marking.ftl", "INSTRUCTOR"),
];

pub fn module() -> Result<String> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = sorted_entries(Path::new(FOLDER))?;
    let mut module = String::new();
    let mut texts = Vec::new();
    let mut captions = String::new();
    for file in files.iter().filter(|file| is_wanted(file)) {
        let text = fs::read_to_string(file)?;
        texts.push(without_comments(&text));
        let resource = fluent_syntax::parser::parse(text.as_str()).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("{}, line {line}: {}", file.display(), errors[0])
        })?;
        for entry in resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                module += &declaration(message.id.name, pattern);
                if let Some(caption) = message.attributes.iter().find(|it| it.id.name == "caption")
                {
                    captions += &caption_arm(message.id.name, &caption.value);
                }
            }
        }
    }
    module += &format!(
        "pub const fn variables_of_caption(key: &str) -> Option<&'static [&'static str]> {{\n\
         match key.as_bytes() {{ {captions} _ => None }} }}\n"
    );
    Ok(module + &format!("pub static ENGLISH: &[&str] = &{texts:?};\n"))
}

fn is_wanted(file: &Path) -> bool {
    let is_off = |feature| env::var_os(format!("CARGO_FEATURE_{feature}")).is_none();
    !(FEATURES.iter()).any(|&(name, feature)| file.ends_with(name) && is_off(feature))
}

fn without_comments(text: &str) -> String {
    let lines = text.split_inclusive('\n');
    lines.filter(|line| !line.starts_with('#')).collect()
}

fn declaration(key: &str, pattern: &Pattern<&str>) -> String {
    let mut arguments = BTreeSet::new();
    gather(pattern, &mut arguments);
    let each = |code: fn(&str) -> String| arguments.iter().map(|it| code(it)).collect::<String>();
    let fields = each(|name| format!("pub {name}: Text, "));
    let names = each(|name| format!("{name:?}, "));
    let values = each(|name| format!("self.{name}, "));
    let name = key.replace('-', "_");
    format!(
        "pub struct {name} {{ {fields} }}\n\
         impl {name} {{ pub fn text(self) -> Text {{ Text::said({key:?}, &[{names}], [{values}]) }} }}\n"
    )
}

/// An arm of the `match` by which `rules!` checks a caption's variables.
fn caption_arm(key: &str, pattern: &Pattern<&str>) -> String {
    let mut variables = BTreeSet::new();
    gather(pattern, &mut variables);
    format!("b{key:?} => Some(&{:?}),\n", Vec::from_iter(variables))
}

fn gather<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        }) = expression;
        let operands = match inline {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[..],
            plain => std::slice::from_ref(plain),
        };
        for operand in operands {
            if let InlineExpression::VariableReference { id } = operand {
                arguments.insert(id.name);
            }
        }
        if let Expression::Select { variants, .. } = expression {
            variants.iter().for_each(|it| gather(&it.value, arguments));
        }
    }
}
