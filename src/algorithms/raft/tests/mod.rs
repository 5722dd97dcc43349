//! Raft alone. What it shares with Paxos is tested in `quorum`.

mod paper;
mod split_votes;
