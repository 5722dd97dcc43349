//! What depends on the algorithm: its options, states, kinds of message, timers and properties.

use itertools::Itertools;
use serde_json::{Map, Value as Json, json};

use super::reader::Place;
use super::values::{list, named, pair, range, suggested, whole};
use super::{closed, described};
use crate::algorithms::ALGORITHMS;
use crate::programs;
use crate::protocol::{Algorithm, Info, OptionSpec, OptionValue, StateKind};
use crate::scenario::{NONE, Scenario};
use crate::sim::{Setup, Sim};

fn program() -> Algorithm {
    let scenario = Scenario::from_toml("algorithm = 'program'").unwrap();
    scenario.run.setup.algorithm
}

fn infos() -> impl Iterator<Item = &'static Info> {
    ALGORITHMS.iter().map(|it| &*it.info)
}

fn properties_of(info: &Info) -> impl Iterator<Item = &str> {
    info.properties.iter().map(|it| it.name.as_str())
}

fn all_properties() -> Vec<&'static str> {
    infos().flat_map(properties_of).unique().collect()
}

fn reported_keys(algorithm: &Algorithm) -> Vec<String> {
    let state = Sim::new(&Setup::new(algorithm)).cluster.state(0);
    state.keys().cloned().collect()
}

fn option(spec: &OptionSpec) -> Json {
    // A delay has the same greatest value as an option.
    let bounds = (1, Place("network = { @ }").bounds("delay", false).1);
    let or_word = |schema, word| json!({ "anyOf": [schema, { "enum": [word] }] });
    match spec.default {
        OptionValue::Flag(_) => json!({ "type": "boolean" }),
        OptionValue::Number(_) => whole(bounds),
        OptionValue::Range(..) => range(bounds),
        OptionValue::Limit(_) => or_word(whole(bounds), "all"),
        OptionValue::Quorum(_) => or_word(whole(bounds), "majority"),
        OptionValue::Auto(_) => or_word(whole(bounds), "auto"),
        OptionValue::Nodes(_) => or_word(list(named("node")), "all"),
        OptionValue::Choice(_, names) => json!({ "enum": names }),
    }
}

fn given(kind: StateKind) -> Json {
    let count = whole((0, u64::MAX));
    let ballot = pair(named("node"));
    let or_none = |schema| json!({ "anyOf": [schema, { "enum": [NONE] }] });
    let proposal = |ballot| {
        let keys = [("ballot".into(), ballot), ("value".into(), named("value"))];
        closed(Map::from_iter(keys), &[])
    };
    match kind {
        StateKind::Count => count,
        StateKind::Node => named("node"),
        StateKind::Ballot => or_none(ballot),
        StateKind::Epochs => list(count),
        StateKind::Names | StateKind::Values => list(named("value")),
        StateKind::Proposals => list(proposal(ballot)),
        StateKind::Number => or_none(count),
        StateKind::Proposal => or_none(proposal(count)),
        StateKind::Value => named("value"),
    }
}

/// A key of one algorithm's table.
struct Key {
    name: &'static str,
    schema: Json,
    description: String,
    algorithm: String,
}

/// Where algorithms differ over a key, it takes what any of them takes, and says what each means.
fn merged(keys: Vec<Key>) -> Map<String, Json> {
    let merge = |name| {
        let same = || keys.iter().filter(move |it| it.name == name);
        let schema = match &same().map(|it| &it.schema).unique().collect_vec()[..] {
            [one] => Json::clone(one),
            several => json!({ "anyOf": several }),
        };
        let meaning = |text: &String| {
            let sharers = same().filter(|it| it.description == *text);
            format!("{}: {text}", sharers.map(|it| &it.algorithm).join(", "))
        };
        let mut meanings = same().map(|it| &it.description).unique().map(meaning);
        (
            String::from(name),
            described(schema, &meanings.join("\n\n")),
        )
    };
    keys.iter().map(|it| it.name).unique().map(merge).collect()
}

pub(super) fn definitions() -> Vec<(&'static str, Json)> {
    let program = program();
    let (mut options, mut states) = (Vec::new(), Vec::new());
    for info in ALGORITHMS.iter().chain([&program]).map(|it| &it.info) {
        options.extend(info.options.iter().map(|spec| Key {
            name: spec.name,
            schema: option(spec),
            description: format!("{} By default, `{}`.", spec.help(), json!(spec.default)),
            algorithm: info.name.clone(),
        }));
        states.extend(info.state_keys.iter().map(|key| Key {
            name: key.name,
            schema: given(key.kind),
            description: key.label.to_string(),
            algorithm: info.name.clone(),
        }));
    }
    let (options, mut states) = (merged(options), merged(states));
    let node = described(named("node"), "The node.");
    states.insert("node".into(), node.clone());

    // A program has variables, kinds and properties of its own, so these tables are open.
    let about =
        json!({ "description": "As in a report. \"?\" matches any value, and \"none\" null." });
    let reported = ALGORITHMS.iter().flat_map(reported_keys);
    let mut wanted = Map::from_iter(reported.map(|key| (key, about.clone())));
    wanted.insert("node".into(), node);
    let table_of = |values: &Json| json!({ "type": "object", "additionalProperties": values });
    let names = infos().map(|it| it.name.as_str()).chain([programs::NAME]);
    vec![
        ("algorithm", json!({ "enum": names.collect_vec() })),
        ("property", suggested(&all_properties())),
        ("counts", table_of(&whole((0, u64::MAX)))),
        ("timeouts", table_of(&options[OptionSpec::TIMEOUT])),
        ("options", closed(options, &[])),
        ("given-state", closed(states, &["node"])),
        (
            "wanted-state",
            json!({ "type": "object", "properties": wanted, "required": ["node"] }),
        ),
        ("built-in-property", json!({ "enum": all_properties() })),
    ]
}

fn one_of(words: impl IntoIterator<Item = impl Into<Json>>) -> Json {
    match Vec::from_iter(words.into_iter().map(Into::into)) {
        words if words.is_empty() => json!(false),
        words => json!({ "enum": words }),
    }
}

fn only_keys(names: impl IntoIterator<Item = impl Into<Json>>) -> Json {
    json!({ "propertyNames": one_of(names) })
}

fn narrowed(algorithm: &Algorithm) -> Json {
    let info = &algorithm.info;
    let options = only_keys(info.options.iter().map(|it| it.name));
    let given = only_keys(info.state_keys.iter().map(|it| it.name).chain(["node"]));
    let wanted = only_keys(reported_keys(algorithm).into_iter().chain(["node".into()]));
    let timers = one_of(info.timers.iter().map(|it| it.name.as_str()));
    let goal = json!({ "properties": { "violation": one_of(properties_of(info)) } });
    json!({
        "options": options,
        "state": { "items": given },
        "events": { "items": {
            "properties": { "options": options, "timer": timers },
            "additionalProperties": { "properties": { "kind": one_of(info.all_kinds()) } },
        } },
        "expect": { "properties": {
            "kinds": only_keys(info.all_kinds()),
            "violations": { "items": named("built-in-property") },
            "state": { "items": wanted },
        } },
        "explore": { "properties": { "reach": { "items": wanted } } },
        "challenge": { "properties": { "goal": goal } },
        "program": false,
        "assignment": false,
    })
}

pub(super) fn narrowings() -> Vec<Json> {
    let when = |name: &str, keys: Json| {
        let condition = json!({ "properties": { "algorithm": { "const": name } } });
        json!({ "if": condition, "then": { "properties": keys } })
    };
    let options = only_keys(program().info.options.iter().map(|it| it.name));
    let programs = when(programs::NAME, json!({ "options": options }));
    let built_in = ALGORITHMS
        .iter()
        .map(|it| when(&it.info.name, narrowed(it)));
    built_in.chain([programs]).collect()
}
