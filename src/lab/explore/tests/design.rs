//! The worked example in `docs/explorer-design.md`.

use super::*;

#[test]
fn the_design_shows_the_first_state_and_all_that_follow_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/explorer-design.md");
    let page = std::fs::read_to_string(path).unwrap();
    let source = page.split("```").nth(1).unwrap().trim_start_matches("toml");
    let (_, mut model) = model_of(&Scenario::from_toml(source).unwrap());
    let mut states = vec![model.first.clone()];
    states.extend(
        model
            .successors(&states[0])
            .into_iter()
            .map(|(.., next)| next),
    );
    let shown = page
        .split('`')
        .filter(|it| it.starts_with("[") && it.ends_with("]"));
    assert_eq!(
        Vec::from_iter(shown),
        Vec::from_iter(states.iter().map(|it| format!("{it:?}")))
    );
}
