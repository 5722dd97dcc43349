//! The two phases of Paxos, message by message.

use crate::sim::MessageVerb;
use crate::sim::NodeVerb::Start;
use crate::tests::trial::{Trial, led, with};

fn scripted(size: u32) -> Trial {
    Trial::scripted(&led("paxos", size))
}

#[test]
fn repeated_promises_and_those_for_an_earlier_ballot_do_not_count() {
    let mut trial = scripted(5);
    trial.tell(Start, 1);
    trial.deliver(1, 3);
    trial.touch(MessageVerb::Drop, 1, 2);
    trial.tell(Start, 1);
    assert_eq!(trial.deliver(3, 1), ["Ignore a late answer"]);
    trial.touch(MessageVerb::Duplicate, 1, 2);
    trial.talk(&[1, 2]);
    assert_eq!(trial.field(1, "Promises from"), "P1 and P2");
}

#[test]
fn a_promise_shuts_out_the_old_leaders_writes() {
    let mut trial = scripted(3);
    trial.tell(Start, 1);
    trial.talk(&[1, 2]);
    trial.write(3);
    trial.talk(&[1, 2, 3]);
    assert_eq!(trial.field(2, "Accepted"), "empty");
    assert_eq!(trial.field(3, "Chosen"), "0");
    assert_eq!(trial.leaders(), [1]);
}

#[test]
fn a_new_leader_adopts_the_value_with_the_highest_ballot_whenever_it_hears_of_it() {
    for order in [[5, 4], [4, 5]] {
        let mut trial = scripted(5);
        trial.write(5);
        trial.talk(&[]);
        trial.tell(Start, 4);
        trial.talk(&[2, 3, 4]);
        trial.write(4);
        trial.talk(&[]);
        trial.tell(Start, 1);
        trial.talk(&[]);
        trial.tell(Start, 1);
        for acceptor in order {
            trial.deliver(1, acceptor);
            trial.deliver(acceptor, 1);
        }
        trial.talk(&[1, 2, 3, 4, 5]);
        assert_eq!(trial.field(5, "Accepted"), "P4's write in (3, 1)");
        assert_eq!(trial.field(1, "Chosen"), "1");
    }
}

#[test]
fn an_acceptor_that_missed_a_slot_catches_up() {
    let mut trial = scripted(3);
    trial.write(3);
    trial.talk(&[2, 3]);
    trial.write(3);
    assert_eq!(trial.deliver(3, 1), ["Keep slots in order"]);
    trial.fire(3, "heartbeat");
    trial.talk(&[1, 2, 3]);
    assert_eq!(trial.field(1, "Accepted"), trial.field(3, "Accepted"));
    assert_eq!(trial.field(1, "Chosen"), "2");
}

#[test]
fn two_values_are_chosen_only_if_an_acceptor_forgets() {
    for persist in [true, false] {
        let mut trial = Trial::scripted(&with(led("paxos", 3), "persist", persist));
        trial.write(3);
        trial.talk(&[2, 3]);
        trial.reboot(2);
        trial.tell(Start, 1);
        trial.talk(&[1, 2]);
        trial.write(1);
        trial.talk(&[1, 2]);
        assert_eq!(trial.field(1, "Chosen"), if persist { "2" } else { "1" });
        assert_eq!(trial.violations() == ["two-values-chosen"], !persist);
    }
}
