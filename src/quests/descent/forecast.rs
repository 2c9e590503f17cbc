//! How a fight would probably go, worked out exactly and with no dice. Tricks and mending are left out.

use super::rules::{MISSES, lightest};

/// Longer fights and more hit points than this are treated as this.
const MOST: i64 = 400;

pub(super) struct Forecast {
    /// The blows that the player would need, on average.
    pub(super) blows: f64,
    /// The hit points that it would cost, on average.
    pub(super) cost: f64,
    pub(super) death: f64,
}

/// The chance of having each number of hit points left. The chance of none is whatever is missing.
struct Health(Vec<f64>);

impl Health {
    fn new(hp: i64) -> Self {
        let mut chances = vec![0.0; hp.clamp(1, MOST) as usize];
        chances.push(1.0);
        Self(chances)
    }

    fn standing(&self) -> f64 {
        self.0.iter().sum()
    }

    fn suffer(&mut self, blow: i64) {
        let (miss, damages) = (1.0 / MISSES as f64, lightest(blow.min(MOST)) as usize..=blow.min(MOST) as usize);
        let each = (1.0 - miss) / damages.clone().count() as f64;
        for hp in 1..self.0.len() {
            self.0[hp] =
                miss * self.0[hp] + each * damages.clone().filter_map(|damage| self.0.get(hp + damage)).sum::<f64>();
        }
    }
}

/// Each is `[hit points, hardest blow]`. The player strikes first.
pub(super) fn forecast([hp, blow]: [i64; 2], [foe_hp, foe_blow]: [i64; 2]) -> Forecast {
    let (mut player, mut foe) = (Health::new(hp), Health::new(foe_hp));
    let mut forecast = Forecast { blows: 0.0, cost: 0.0, death: 0.0 };
    let usual = (1.0 - 1.0 / MISSES as f64) * (lightest(foe_blow) + foe_blow) as f64 / 2.0;
    for _ in 0..MOST {
        forecast.blows += foe.standing();
        foe.suffer(blow);
        let before = player.standing();
        player.suffer(foe_blow);
        forecast.cost += foe.standing() * usual;
        forecast.death += foe.standing() * (before - player.standing());
        if foe.standing() < 1e-6 {
            break;
        }
    }
    forecast
}

#[cfg(test)]
mod tests {
    use super::super::rules::damage;
    use super::*;
    use crate::engine::play::Dice;

    #[test]
    fn the_forecast_matches_fights_that_are_played_out() {
        let ([hp, blow], [foe_hp, foe_blow]) = ([14, 6], [15, 7]);
        let dies = |seed: u64| {
            let (mut dice, mut hp, mut foe_hp) = (Dice::new(seed, &[]), hp, foe_hp);
            while hp > 0 && foe_hp > 0 {
                foe_hp -= damage(blow, &mut dice);
                hp -= if foe_hp > 0 { damage(foe_blow, &mut dice) } else { 0 };
            }
            hp <= 0
        };
        let measured = (0..20_000).filter(|&seed| dies(seed)).count() as f64 / 20_000.0;
        assert!(
            (forecast([hp, blow], [foe_hp, foe_blow]).death - measured).abs() < 0.01 && measured > 0.2,
            "{measured}"
        );
    }
}
