//! Sanguosha's packs and modes as arrays.

use deck::{Seed, below};
use envs::{Env, Spec};
use serde_json::json;

#[test]
fn every_action_of_every_pack_and_mode_has_an_index() {
    let standard = Spec::new("sanguosha", &json!({})).unwrap();
    for mode in ["roles", "landlord", "2v2"] {
        let spec = Spec::new("sanguosha", &json!({"mode": mode, "packs": "all"})).unwrap();
        assert!(spec.observation_size() > standard.observation_size());
        for seed in (0..60).map(Seed::new) {
            let (mut env, mut rng) = (Env::new(&spec, seed).unwrap(), seed.generator());
            assert_eq!(env.observe(0).unwrap().len(), spec.observation_size());
            while env.turn().is_some() {
                env.step(env.legal()[below(&mut rng, env.legal().len())].into()).unwrap();
            }
        }
    }
}
