//! A scenario's top-level keys, and how they become a [`Scenario`] and back.
//!
//! To add a key, give the struct of its table a field, check it in that struct's `check`, and
//! write it in its `of`. Describe it in `src/tests/generated/schema/tables.toml`. The order of
//! the fields is the order in which they are written.

use serde::{Deserialize, Serialize};

use super::assignment::{self, for_students};
use super::budget::BudgetKeys;
use super::cast::{self, Cast};
use super::catalogue::find_algorithm;
use super::challenge::ChallengeKeys;
use super::document::{
    Document, NodeId, Prose, Table, Value, Whole, read, to_text, unless_empty, written,
};
use super::error::{At, given};
use super::events::{self, EventKeys};
use super::expect::ExpectKeys;
use super::graph::{self, RankKey};
use super::level::LevelKeys;
use super::limits::{Count, Time};
use super::network::NetworkKeys;
use super::program::{ProgramKeys, declare_names};
use super::questions::{self, QuestionKeys};
use super::spelling::same_name;
use super::{Error, Result, Scenario, controls, names, options, recording, start, timeouts};
use crate::programs;
use crate::protocol::{Algorithm, Id};
use crate::sim::{Action, Run, Setup};
use crate::words::{Names, say};

/// The newest version of the file format that this build reads.
const VERSION: u64 = 1;

type Version = Whole<1, { u32::MAX as u64 }>;

/// Only a link tells a student's actions from the script's, and says who the student is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    File,
    Link,
}

#[derive(Deserialize, Serialize)]
struct ScenarioKeys {
    version: Option<Version>,
    title: Option<Prose>,
    description: Option<Prose>,
    algorithm: String,
    nodes: Option<Value>,
    names: Option<Value>,
    ids: Option<Vec<RankKey>>,
    shape: Option<String>,
    edges: Option<Value>,
    leader: Option<NodeId>,
    seed: Option<Count>,
    until: Option<Time>,
    controls: Option<Vec<String>>,
    hide_future: Option<bool>,
    built_in_questions: Option<bool>,
    recording: Option<String>,
    network: Option<NetworkKeys>,
    options: Option<Table>,
    timeouts: Option<Table>,
    state: Option<Vec<Table>>,
    events: Option<Vec<EventKeys>>,
    challenge: Option<ChallengeKeys>,
    level: Option<LevelKeys>,
    expect: Option<ExpectKeys>,
    explore: Option<BudgetKeys>,
    questions: Option<Vec<QuestionKeys>>,
    assignment: Option<Value>,
    program: Option<ProgramKeys>,
}

impl ScenarioKeys {
    fn check(mut self, document: &Value, names: &Names) -> Result<Scenario> {
        let algorithm = self.algorithm(document)?;
        let setup = self.setup(&algorithm, document, names)?;
        let events = given("events", self.events, |it| events::check(it, &setup))?;
        let run = Run {
            setup,
            events: events.unwrap_or_default(),
            until: self.until.map(|it| it.0),
        };
        let challenge = given("challenge", self.challenge, |it| it.check(&run))?;
        let scenario = Scenario {
            name: None,
            title: Prose::or_empty(self.title),
            description: Prose::or_empty(self.description),
            expect: given("expect", self.expect, |it| it.check(&run))?.unwrap_or_default(),
            explore: given("explore", self.explore, |it| it.check(&run))?.unwrap_or_default(),
            questions: given("questions", self.questions, |it| {
                questions::check(it, &run.setup)
            })?
            .unwrap_or_default(),
            built_in_questions: self.built_in_questions.unwrap_or(true),
            controls: given("controls", self.controls.as_deref(), controls::check)?,
            hide_future: self.hide_future.unwrap_or(false),
            level: given("level", self.level, |it| it.check(&run, challenge.as_ref()))?,
            challenge,
            recording: self.recording,
            run,
        };
        recording::check(&scenario).at("recording")?;
        Ok(scenario)
    }

    fn algorithm(&mut self, document: &Value) -> Result<Algorithm> {
        if same_name(&self.algorithm, programs::NAME) {
            let keys = self.program.take().unwrap_or_default();
            let terms = assignment::terms_of(self.assignment.as_ref())?;
            let program = keys.check(self.assignment.take(), terms).at("program")?;
            declare_names(&program, document)?;
            return Ok(program.algorithm());
        }
        let mut keys = ["program", "assignment"].into_iter();
        match keys.find(|key| document.get(key).is_some()) {
            Some(key) => Err(Error::of_value(say!(program_keys_misplaced)).at(key)),
            None => find_algorithm(&self.algorithm).cloned().at("algorithm"),
        }
    }

    fn setup(&self, algorithm: &Algorithm, document: &Value, names: &Names) -> Result<Setup> {
        let mut setup = Setup::new(algorithm);
        let info = &algorithm.info;
        // Names are given to the nodes, so they cannot also say which nodes there are.
        let nodes = || {
            given("nodes", nodes_of(document), |it| {
                cast::check_nodes(&it, info)
            })
        };
        setup.nodes = Names::default().scope(nodes)?.unwrap_or(setup.nodes);
        setup.names = names.clone();
        if let Some(ids) = &self.ids {
            setup.ranks = graph::check_ranks(ids, &setup).at("ids")?;
        }
        setup.topology = match (&self.shape, &self.edges) {
            (Some(_), Some(_)) => Err(Error::of_value(say!(graph_given_twice))).at("shape")?,
            (Some(shape), None) => graph::check_shape(shape, &setup).at("shape")?,
            (None, Some(edges)) => graph::check_edges(edges, &setup).at("edges")?,
            (None, None) => setup.topology,
        };
        let cast = Cast::new(info, &setup.nodes);
        setup.leader = given("leader", self.leader, |id| cast.node(id))?;
        if let Some(seed) = self.seed {
            setup.seed = seed.0;
        }
        if let Some(change) = given("network", self.network.as_ref(), |it| it.check(&cast))? {
            setup.network = change.applied_to(setup.network);
            setup.links = change.links.unwrap_or_default();
        }
        if let Some(table) = &self.options {
            for (name, value) in options::check(table, &cast).at("options")? {
                setup.settings.set(name, value);
            }
        }
        if let Some(table) = &self.timeouts {
            setup.settings.own_timeouts = timeouts::check(table, &cast).at("timeouts")?;
        }
        given("state", self.state.as_deref(), |it| {
            start::check(it, &mut setup)
        })?;
        Ok(setup)
    }

    /// Every default of the run is spelt out, so the text keeps its meaning if a release changes one.
    /// A rule that is left as published needs no such care.
    fn of(scenario: &Scenario, origin: Origin) -> ScenarioKeys {
        let run = &scenario.run;
        let setup = &scenario.run.setup;
        let info = &setup.algorithm.info;
        let is_link = origin == Origin::Link;
        ScenarioKeys {
            version: Some(Whole(VERSION)),
            title: Prose::unless_empty(&scenario.title),
            description: Prose::unless_empty(&scenario.description),
            algorithm: info.name.clone(),
            nodes: Some(written(&setup.nodes)),
            names: names::listed(&setup.names, &setup.nodes),
            ids: unless_empty(setup.ranks.iter().map(|&rank| Whole(rank.into()))),
            shape: graph::shape_of(info, &setup.topology),
            edges: graph::edges_of(setup),
            leader: setup.leader.map(NodeId),
            seed: Some(Whole(setup.seed)),
            until: (if is_link { run.until } else { run.end_time() }).map(Whole),
            controls: scenario.controls.as_deref().map(controls::names),
            hide_future: scenario.hide_future.then_some(true),
            recording: scenario.recording.clone(),
            built_in_questions: (!scenario.built_in_questions).then_some(false),
            network: Some(NetworkKeys::of_setup(setup)),
            options: Some(options::of_setup(setup)),
            timeouts: Some(timeouts::table(setup)),
            state: unless_empty(setup.states.iter().map(start::table)),
            events: unless_empty(run.events.iter().map(|it| EventKeys::of(it, info, is_link))),
            challenge: (scenario.challenge.as_ref()).map(|it| ChallengeKeys::of(it, is_link)),
            level: None,
            expect: Some(ExpectKeys::of(&scenario.expect)),
            explore: Some(BudgetKeys::of(&scenario.explore)),
            questions: unless_empty(scenario.questions.iter().map(QuestionKeys::of)),
            assignment: run.program().and_then(|it| it.brief.rubric.clone()),
            program: ProgramKeys::of(run, is_link),
        }
    }
}

impl Scenario {
    pub fn from_toml(text: &str) -> Result<Scenario> {
        Scenario::from_document(&Document::parse(text)?)
    }

    pub fn from_document(document: &Document) -> Result<Scenario> {
        Scenario::read(document, Origin::File)
    }

    pub(super) fn read(document: &Document, origin: Origin) -> Result<Scenario> {
        // A newer file has keys that this build would call misspelt, and too many events would
        // fill the memory, so both are refused before the keys are read.
        let get = |key| document.root.get(key);
        document.locate(given("version", get("version"), check_version))?;
        let events = get("events").and_then(Value::as_array).map_or(0, Vec::len);
        document.locate(events::check_count(events))?;
        let hidden: &[&str] = match origin {
            Origin::File => &["student"],
            Origin::Link => &[],
        };
        // Any other key may use the names.
        let names = document.locate(Names::default().scope(|| names_of(&document.root)))?;
        let check = |keys: ScenarioKeys| keys.check(&document.root, &names);
        names.scope(|| document.read("scenario", hidden, check))
    }

    /// A student's actions become part of the script. Like a link, it may reach a student, so it
    /// holds no solution and no hidden check.
    pub fn to_toml(&self) -> String {
        to_text(&for_students(self.instructors_keys()))
    }

    /// All of it, with the solution and the hidden checks.
    pub(crate) fn instructors_keys(&self) -> Value {
        self.keys(Origin::File)
    }

    pub fn to_link_text(&self) -> String {
        to_text(&for_students(self.keys(Origin::Link)))
    }

    /// A table with nothing in it is left out.
    fn keys(&self, origin: Origin) -> Value {
        let mut keys = written(ScenarioKeys::of(self, origin));
        if let Some(table) = keys.as_table_mut() {
            table.retain(|_, value| !value.as_table().is_some_and(Table::is_empty));
        }
        keys
    }

    /// The same run with some top-level keys replaced, or removed where the change is `None`.
    /// The lesson's words and answers are left behind, as they may no longer be true.
    pub fn rebuilt(&self, changes: &[(String, Option<Value>)]) -> Result<Scenario> {
        let mut run = self.run.clone();
        let mut names = names::listed(&run.setup.names, &run.setup.nodes);
        run.events.retain(|event| event.action != Action::Note);
        for event in &mut run.events {
            event.say = None;
        }
        if let Some((key, Some(name))) = changes.iter().find(|(key, _)| key == "algorithm") {
            let algorithm = read(key, name).and_then(|name: String| find_algorithm(&name));
            run.switch_to(algorithm.at("algorithm")?);
        }
        if let Some((key, Some(nodes))) = changes.iter().find(|(key, _)| key == "nodes") {
            let nodes = cast::check_nodes(nodes, &run.setup.algorithm.info).at(key.as_str())?;
            run.setup.states.retain(|it| nodes.contains(&it.node));
            let is_gone = |id: Id| id.is_node() && !nodes.contains(&id);
            (run.setup.links).retain(|it| !is_gone(it.from) && !is_gone(it.to));
            run.setup.settings.own_timeouts.retain(|it| !is_gone(it.0));
            run.setup.settings.keep_roles_within(&nodes);
            names = names::listed(&run.setup.names, &nodes);
        }
        let mut keys = written(ScenarioKeys {
            names,
            ..ScenarioKeys::of(&Scenario::new(run), Origin::Link)
        });
        let table = keys.as_table_mut().expect("a struct is written as a table");
        for key in changes.iter().flat_map(|(key, _)| graph::outdated_by(key)) {
            table.remove(*key);
        }
        for (key, change) in changes {
            match change {
                Some(value) => table.insert(key.clone(), value.clone()),
                None => table.remove(key),
            };
        }
        Ok(Scenario {
            controls: self.controls.clone(),
            hide_future: self.hide_future,
            ..Scenario::read(&keys.into(), Origin::Link)?
        })
    }
}

/// `nodes`, or else what the other keys imply.
fn nodes_of(document: &Value) -> Option<Value> {
    let count = |key| document.get(key)?.as_array().map(Vec::len);
    let implied = || graph::implied_nodes(document.get("edges"), count("ids").or(count("names")));
    document.get("nodes").cloned().or_else(implied)
}

fn names_of(document: &Value) -> Result<Names> {
    let Some(list) = document.get("names") else {
        return Ok(Names::default());
    };
    let nodes = given("nodes", nodes_of(document), |it| cast::read_nodes(&it))?;
    let nodes: Vec<Id> = nodes.unwrap_or_else(Setup::default_nodes);
    names::check(list, &nodes).at("names")
}

fn check_version(value: &Value) -> Result<()> {
    match read::<Version>("version", value)?.0 {
        version if version > VERSION => Err(Error::of_value(say!(version_too_new {
            version,
            newest: VERSION
        }))),
        _ => Ok(()),
    }
}
