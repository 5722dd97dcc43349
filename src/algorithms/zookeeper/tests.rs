use crate::protocol::Id;
use crate::sim::Sim;
use crate::tests::dice::Dice;
use crate::tests::networks::{run_of, state};
use crate::tests::{agreed_leader, algorithm, election, sent};

#[test]
fn the_first_to_ask_leads_whatever_its_id() {
    let mut dice = Dice::new(5);
    for n in 1..=8 {
        let order = dice.order(n);
        let sim = Sim::finished(&election(algorithm("zookeeper"), &dice.order(n), &order));
        assert_eq!(
            (agreed_leader(&sim), sim.counts.total),
            (Some(order[0]), 5 * u64::from(n) - 1)
        );
    }
}

#[test]
fn the_loss_of_the_leader_wakes_one_client_or_the_whole_herd() {
    for (n, herd) in (2..=8).flat_map(|n| [(n, false), (n, true)]) {
        let nodes: Vec<u64> = (1..=n).collect();
        let sim = Sim::finished(&run_of(&format!(
            "algorithm = 'zookeeper'\nnodes = {nodes:?}\nleader = {n}\noptions.herd = {herd}
            events = [{{ at = 0, crash = {n} }}]"
        )));
        assert_eq!(sent(&sim, "deleted"), if herd { n - 1 } else { 1 });
        assert_eq!(
            (agreed_leader(&sim), sim.violations.len()),
            (Some(Id(1)), 0)
        );
    }
}

#[test]
fn a_client_whose_watch_fires_never_leads_while_another_is_ahead() {
    for victim in 1..=4 {
        let text = format!(
            "algorithm = 'zookeeper'\nleader = 5\nevents = [{{ at = 0, crash = {victim} }}]"
        );
        let sim = Sim::finished(&run_of(&text));
        assert_eq!(
            (agreed_leader(&sim), sim.violations.len()),
            (Some(Id(5)), 0)
        );
    }
}

#[test]
fn a_client_that_is_paused_or_restarted_always_rejoins_at_the_back() {
    for (stop, go) in [("pause", "resume"), ("crash", "restart")] {
        let sim = Sim::finished(&run_of(&format!(
            "algorithm = 'zookeeper'\nleader = 5
            events = [{{ at = 0, {stop} = 5 }}, {{ at = 700, {go} = 5 }}]"
        )));
        assert_eq!(agreed_leader(&sim), Some(Id(1)));
        assert_eq!(state(&sim, Id(5), "number"), 6);
    }
}
