use super::*;
use crate::algorithms::ALGORITHMS;
use crate::scenario::Scenario;
use crate::sim::Sim;

const ORDERS: [Order; 3] = [Order::Best, Order::Worst, Order::Random];

fn plan(algorithm: &str, sizes: &[u32], orders: &[Order], starters: Starters) -> SweepPlan {
    SweepPlan {
        algorithms: vec![algorithm.into()],
        sizes: sizes.to_vec(),
        orders: orders.to_vec(),
        starters,
        runs: 5,
        seed: 0,
    }
}

fn measured(plan: SweepPlan) -> Sweep {
    sweep(plan).unwrap().finish().unwrap()
}

fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("a refusal").to_string()
}

#[test]
fn every_row_has_the_same_columns_whatever_is_measured_beside_it() {
    let csv = |names: &[&str]| {
        let mut plan = plan("", &[4], &[Order::Best], Starters::All);
        plan.algorithms = names.iter().map(|&it| it.into()).collect();
        measured(plan).csv
    };
    let together = csv(&["bully", "floodmax"]);
    assert!(together.lines().all(|row| row.split(',').count() == 17));
    for alone in [csv(&["bully"]), csv(&["floodmax"])] {
        assert!(
            alone
                .lines()
                .all(|row| together.lines().any(|it| it == row))
        );
    }
}

#[test]
fn every_textbook_curve_fits_the_measurements() {
    let mut checked = 0;
    for (algorithm, starters) in ALGORITHMS
        .iter()
        .flat_map(|it| [(it, Starters::One), (it, Starters::All)])
    {
        let runs = if algorithm.info.votes { 2 } else { 100 };
        let plan = plan(&algorithm.info.name, &[2, 5, 8, 13], &ORDERS, starters);
        for series in measured(SweepPlan { runs, ..plan }).series {
            for point in &series.points {
                let Measures {
                    messages,
                    time,
                    rounds,
                } = point.measured;
                for (spread, textbook, curve) in [
                    (messages, point.textbook.messages, &series.textbook.messages),
                    (time, point.textbook.time, &series.textbook.time),
                    (rounds, point.textbook.rounds, &series.textbook.rounds),
                ] {
                    let (Some(textbook), Some(curve)) = (textbook, curve) else {
                        continue;
                    };
                    // Four standard errors, for the widest distribution that fits the spread.
                    let tolerance =
                        2.0 * (spread.most - spread.least) as f64 / f64::from(point.runs).sqrt();
                    let fits = match curve.is_upper_bound {
                        true => spread.most as f64 <= textbook,
                        false => (spread.mean - textbook).abs() <= tolerance + 1e-9,
                    };
                    let title = &series.title;
                    let arrangement = &series.arrangement;
                    let nodes = point.nodes;
                    assert!(
                        fits,
                        "{title}, {arrangement}, n = {nodes}: {} against {} = {textbook}",
                        spread.mean, curve.formula
                    );
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 250, "only {checked} figures have a formula");
}

#[test]
fn random_rings_cost_no_less_than_the_best_and_on_average_no_more_than_the_worst() {
    for algorithm in ALGORITHMS.iter().filter(|it| !it.info.votes) {
        for starters in [Starters::One, Starters::All] {
            let sweep = measured(plan(&algorithm.info.name, &[16, 64], &ORDERS, starters));
            for size in 0..2 {
                let [best, worst, random] =
                    [0, 1, 2].map(|it| sweep.series[it].points[size].measured.messages);
                let between = best.most <= random.least && random.mean <= worst.mean;
                assert!(between, "{}", sweep.csv);
            }
        }
    }
}

#[test]
fn a_small_point_holds_a_run_that_costs_what_it_says() {
    for algorithm in ALGORITHMS.iter().filter(|it| !it.costs.heartbeats) {
        for series in measured(plan(
            &algorithm.info.name,
            &[16, 17],
            &ORDERS,
            Starters::All,
        ))
        .series
        {
            let [small, large] = &series.points[..] else {
                panic!("two sizes")
            };
            let scenario = Scenario::from_toml(small.scenario.as_ref().unwrap()).unwrap();
            let Spread { least, most, .. } = small.measured.messages;
            assert!((least..=most).contains(&Sim::finished(&scenario.run).counts.total));
            assert!(large.scenario.is_none());
        }
    }
}

#[test]
fn a_ring_of_ten_thousand_is_measured_in_many_pieces_while_others_stop_at_their_limit() {
    let mut plan = plan("chang-roberts", &[10_000, 3], &[Order::Best], Starters::One);
    plan.algorithms.push("bully".into());
    let mut job = sweep(plan).unwrap();
    let mut pieces = 0;
    let sweep = loop {
        pieces += 1;
        if let Some(sweep) = job.advance() {
            break sweep.unwrap();
        }
    };
    assert!(pieces >= 5);
    assert_eq!(job.progress().share, 1.0);
    let skipped = Text::sentences(sweep.skipped).to_string();
    assert_eq!(skipped, "Bully stops at its limit of 500 nodes.");
    let rows: Vec<&str> = sweep.csv.lines().skip(1).collect();
    assert_eq!(
        rows,
        [
            "chang-roberts,best,one,3,1,6,6,6,6,60,60,60,60,,,,",
            "chang-roberts,best,one,10000,1,20000,20000,20000,20000,200000,200000,200000,200000,,,,",
            "bully,best,one,3,1,2,2,2,2,31,31,31,31,,,,",
        ]
    );
}

#[test]
fn a_seed_repeats_its_runs_and_another_seed_does_not() {
    let csv = |seed| {
        measured(SweepPlan {
            seed,
            ..plan("peterson", &[50], &[Order::Random], Starters::All)
        })
        .csv
    };
    assert_eq!(csv(1), csv(1));
    assert_ne!(csv(1), csv(2));
}

#[test]
fn a_bad_plan_is_refused_by_name() {
    let refused = |algorithm, size, runs| {
        refusal(sweep(SweepPlan {
            runs,
            ..plan(algorithm, &[size], &ORDERS, Starters::All)
        }))
    };
    assert!(refused("bulyl", 4, 1).contains("bully"));
    assert!(refused("bully", 501, 1).contains("500, the limit for bully"));
    assert!(refused("bully", 1, 1).contains("`sizes`"));
    assert!(refused("bully", 4, 0).contains("`runs`"));
    for range in ["300-150", "0-5", "150-", "soon", "1-99999", ""] {
        assert!(
            refusal(time_to_elect(timeouts(&[range]))).contains("`timeouts`"),
            "{range}"
        );
    }
}

fn timeouts(ranges: &[&str]) -> TimeoutPlan {
    TimeoutPlan {
        timeouts: ranges.iter().map(|&range| range.into()).collect(),
        runs: 100,
        ..TimeoutPlan::default()
    }
}

#[test]
fn raft_needs_randomness_in_its_timeouts() {
    let plan = timeouts(&["150", "150-155", " 150 – 300 "]);
    let timings = time_to_elect(plan).unwrap().finish().unwrap();
    let [none, little, plenty] = &timings.distributions[..] else {
        panic!("three ranges")
    };
    assert_eq!((none.times.len(), none.landmarks), (0, [None; 3]));
    assert!(little.landmarks[0] > plenty.landmarks[1]);
    // Nobody can win before a timeout and a round trip.
    assert!(plenty.times.len() == 100 && plenty.times[0] >= 160);
    assert_eq!(
        plenty.landmarks,
        [49, 94, 99].map(|rank| Some(plenty.times[rank]))
    );
    assert_eq!(timings.csv.lines().nth(1), Some("150,150,1,"));
    assert_eq!(timings.csv.lines().count(), 301);
}
