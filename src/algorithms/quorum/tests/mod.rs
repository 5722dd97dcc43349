//! What Raft and Paxos must both do, and how they compare with leases.

mod changed_rules;
mod disruption;
mod given_states;
mod hard_networks;
mod logs;
mod operators;
