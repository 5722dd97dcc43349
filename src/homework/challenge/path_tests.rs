//! The built-in path's challenges, and the search that proves their pars.

use super::outlook::{Grain, Outlook, Search};
use super::*;
use crate::scenario::{Level, catalogue};
use crate::session::Session;
use crate::sim::History;

fn challenges() -> impl Iterator<Item = (&'static str, Run, Challenge, Level)> {
    catalogue::PATH.into_iter().filter_map(|name| {
        let lesson = catalogue::find(name).unwrap();
        Some((name, lesson.run, lesson.challenge?, lesson.level.unwrap()))
    })
}

fn finish(mut search: Search) -> Outlook {
    search.advance(u64::MAX).unwrap()
}

fn way(outlook: Outlook) -> Option<Vec<Event>> {
    match outlook {
        Outlook::Possible(run) => Some(actions_of(&run.events).cloned().collect()),
        _ => None,
    }
}

#[test]
fn the_path_lists_its_own_lessons_in_order_and_each_level_has_its_help() {
    let own = catalogue::files("path").map(|(name, _)| name);
    let listed = catalogue::PATH.iter();
    assert!(own.eq(listed.filter_map(|it| it.strip_prefix("path/"))));
    for name in catalogue::PATH {
        let lesson = catalogue::find(name).unwrap();
        let level = crate::views::level::LevelView::of(&lesson);
        assert!(!level.hint.is_blank(), "{name}");
        assert!(!level.explanation.is_blank(), "{name}");
        assert!(level.has_actions != level.program.is_some(), "{name}");
    }
}

#[test]
fn each_solution_wins_at_par_and_doing_nothing_does_not() {
    for (name, run, challenge, level) in challenges() {
        assert!(!judge(&challenge, &run).unwrap().solved, "{name}");
        let solved = run.with_actions(&level.actions);
        let Verdict {
            solved: won,
            reasons,
        } = judge(&challenge, &solved).unwrap();
        assert!(won, "{name}: {reasons:?}");
        let spent = spent_on(&level.actions);
        assert!(level.par.is_none_or(|par| par == spent), "{name}");

        // What a student is shown is that same run, and it is no attempt of theirs.
        let shown = demonstration(&catalogue::find(name).unwrap(), solved.clone());
        assert!(shown.challenge.is_none() && !shown.run.has_student_actions());
        let ending = |run| Sim::finished(run).fingerprint();
        assert_eq!(ending(&shown.run), ending(&solved), "{name}");
    }
}

/// docs/path.md states these bounds.
fn search_for(depth: usize, challenge: &Challenge, run: Run) -> Outlook {
    let grain = [Grain::Instants, Grain::Steps][depth - 1];
    finish(Search::from_here(challenge, &History::new(run), &[]).limited_to(depth, grain))
}

#[test]
fn no_fewer_actions_than_par_meet_a_goal() {
    for (name, run, challenge, level) in challenges() {
        let Some(par) = level.par else { continue };
        let moves = moves::open_to_student(&challenge.allow, &run, &Sim::new(&run.setup));
        assert!(moves.are_all, "{name} allows an action that is not tried");
        for depth in 1..par {
            let found = way(search_for(depth, &challenge, run.clone()));
            assert_eq!(found, None, "{name}");

            // The same search succeeds once the lesson itself takes the solution's other actions.
            let mut helped = run.with_actions(&level.actions[..par - depth]);
            for event in &mut helped.events {
                event.by_student = false;
            }
            let found = way(search_for(depth, &challenge, helped));
            assert_eq!(found.map(|it| it.len()), Some(depth), "{name}");
        }
    }
}

#[test]
fn the_search_finds_each_short_solution_unaided() {
    for (name, run, challenge, level) in challenges() {
        if level.actions.len() <= 2 {
            let search = Search::from_here(&challenge, &History::new(run), &[]);
            let found = way(finish(search)).map(|it| it.len());
            assert_eq!(found, Some(level.actions.len()), "{name}");
        }
    }
}

fn outlook_after(source: &str, play: impl FnOnce(&mut Session)) -> Outlook {
    let mut session = Session::new(source).unwrap();
    play(&mut session);
    let challenge = session.scenario().challenge.unwrap();
    finish(Search::from_here(&challenge, session.history(), &[]))
}

#[test]
fn the_answer_is_from_the_instant_on_show() {
    let name = "bully/challenge-wrong-winner";
    assert!(matches!(
        outlook_after(name, Session::run),
        Outlook::Impossible
    ));
    let waste = |session: &mut Session| {
        (0..2).for_each(|_| session.step());
        session.act("drop = [3, 5]").unwrap();
    };
    assert!(matches!(outlook_after(name, waste), Outlook::Impossible));
    let back = |session: &mut Session| {
        waste(session);
        session.back();
    };
    assert_eq!(way(outlook_after(name, back)).unwrap().len(), 1);
}

#[test]
fn a_way_on_begins_with_what_the_student_has_done() {
    let crash = |session: &mut Session| {
        session.step();
        session.act("crash = 1").unwrap();
    };
    let way = way(outlook_after("path/no-majority", crash)).unwrap();
    assert_eq!((way.len(), way[0].action.node()), (2, Some(Id(1))));
    assert!(way[0].at > 0 && way[1].at >= way[0].at);
}

#[test]
fn it_says_no_only_if_it_has_left_nothing_out() {
    let outlook = |options: &str, allow: &str| {
        let text = format!(
            "algorithm = 'chang-roberts'\nnodes = [1, 2]\nleader = 2\noptions = {{ {options} }}\n\
            challenge = {{ goal = {{ leaders = [1] }}, allow = {allow}, budget = 1 }}"
        );
        outlook_after(&text, |_| {})
    };
    assert!(matches!(outlook("", "['start']"), Outlook::Impossible));
    // A student could wait for any number of heartbeats, or type any rate.
    let waits = outlook("heartbeats = true", "['start']");
    assert!(matches!(waits, Outlook::Unknown));
    assert!(matches!(
        outlook("", "['start', 'clock']"),
        Outlook::Unknown
    ));
}

#[test]
fn a_level_is_refused_where_its_keys_cannot_apply_and_is_never_written() {
    let challenge = "challenge = { goal = { leaders = [] }, allow = ['crash'], budget = 1";
    for (keys, cause) in [
        ("level.par = 1".to_string(), "[challenge]"),
        ("level.continues = true".into(), "program"),
        (format!("level.par = 2\n{challenge} }}"), "budget of 1"),
        (
            format!("level.actions = []\n{challenge}, personal = 'name' }}"),
            "personal",
        ),
    ] {
        let error = Scenario::from_toml(&format!("algorithm = 'bully'\n{keys}")).err();
        let message = error.unwrap().to_string();
        assert!(
            message.contains("line 2") && message.contains(cause),
            "{message}"
        );
    }
    let lesson = catalogue::find(catalogue::PATH[0]).unwrap();
    assert!(!lesson.to_toml().contains("[level]"));
}
