//! A sweep as CSV. Every cell is a number or a word of ours with no comma, so none needs quotes.

use super::{Point, Series, Spread, Starters};

const HEADER: &str = "algorithm,order,starters,nodes,runs,\
    messages,messages_min,messages_max,messages_textbook,\
    time_ms,time_ms_min,time_ms_max,time_ms_textbook,\
    rounds,rounds_min,rounds_max,rounds_textbook\n";
const NO_ROUNDS: &str = ",,,";

pub(super) fn csv(all_series: &[Series], starters: Starters) -> String {
    let mut text = String::from(HEADER);
    for series in all_series {
        let order = series.order;
        for point in &series.points {
            let messages = cells(point.measured.messages, point.textbook.messages);
            let time = cells(point.measured.time, point.textbook.time);
            let rounds = match series.has_rounds {
                true => cells(point.measured.rounds, point.textbook.rounds),
                false => NO_ROUNDS.into(),
            };
            let Point { nodes, runs, .. } = point;
            let name = &series.algorithm;
            text +=
                &format!("{name},{order},{starters},{nodes},{runs},{messages},{time},{rounds}\n");
        }
    }
    text
}

fn cells(Spread { mean, least, most }: Spread, textbook: Option<f64>) -> String {
    let rounded = |value: f64| ((value * 100.0).round() / 100.0).to_string();
    let textbook = textbook.map(rounded).unwrap_or_default();
    format!("{},{least},{most},{textbook}", rounded(mean))
}
