//! A language's catalogue, however mangled, is refused or spoken, and changes no result.

use super::{Monkey, built_ins, cases, mutate};
use crate::session::Session;
use crate::tests::engine::json;
use crate::words::{Language, in_english, keys};

#[test]
fn mutated_catalogues_are_refused_or_spoken() {
    let lessons: Vec<_> = built_ins().collect();
    let mut accepted = 0;
    let mut refused = 0;
    for seed in cases(150) {
        let monkey = &mut Monkey::new(seed);
        let mut files: Vec<String> = keys::ENGLISH.iter().map(|&it| it.into()).collect();
        for _ in 0..2 {
            let [file, donor] = [(); 2].map(|()| monkey.below(files.len()));
            files[file] = mutate(&files[file], &files[donor], monkey);
        }
        // Arguments under each other's names, and messages that refer to themselves.
        let (from, to) =
            monkey.pick(&[("$me", "$node"), ("$count", "$me"), ("$first", "list-and")]);
        let mutant = match Language::parse("es", files.join("\n").replace(from, to)) {
            Ok(language) => language,
            Err(error) => {
                assert!(error.to_string().starts_with("line "), "{error}");
                refused += 1;
                continue;
            }
        };
        accepted += 1;
        let lesson = &lessons[monkey.below(lessons.len())];
        let [english, other] = [Language::default(), mutant].map(|language| {
            language.scope(|| {
                let mut session = Session::open(lesson.clone().into());
                for _ in 0..20 {
                    session.step();
                    json(&session.frame());
                }
                (
                    in_english(|| json(&session.report())),
                    session.link().unwrap(),
                )
            })
        });
        assert_eq!(english, other, "seed {seed}");
    }
    assert!(accepted > 0 && refused > 0, "{accepted} to {refused}");
}
