//! The imagined game against the plain rules.

use std::collections::BTreeSet;

use deck::Seed;
use sheep::{Status, TileId};

use super::window::Window;
use super::world::GONE;
use super::*;
use crate::tests::mixed_positions;

#[test]
fn the_weights_fit_the_inputs() {
    assert!(network::Network::read(include_bytes!("weights.bin")).is_some());
}

/// All that the network is told of a world, but for the kinds.
fn outline(world: &World) -> impl PartialEq + std::fmt::Debug + use<> {
    let depths = Vec::from_iter(world.tiles.iter().map(|tile| tile.depth));
    let totals = (world.totals.tiles, world.totals.by_class, world.totals.burials);
    (depths, totals, world.tray.clone(), world.stacks.clone(), world.props)
}

#[test]
fn every_move_that_is_weighed_does_what_the_plain_rules_do() {
    let (rng, mut props) = (&mut Seed::new(1).generator(), BTreeSet::new());
    for (game, played) in mixed_positions(12).filter(|it| it.0.status() == Status::Playing) {
        let (view, start) = (View::new(&game, &played), sheep::Game::new(game.level()));
        let pile = Pile::of(&View::new(&start, &[]));
        let mut world = World::of(&pile, &view);
        let id = |window: &Window, node: usize| pile.spots[usize::from(window.nodes[node].tile)].id;
        let moves = Moves::of(&world, &TUNED);
        let free: BTreeSet<TileId> = moves.window.free().map(|it| id(&moves.window, it)).collect();
        assert_eq!(free, game.clickable().collect());

        world.deal(rng);
        for &(choice, _) in &moves.valued {
            let (mut game, mut imagined) = (game.clone(), world.clone());
            let steps = match choice {
                Move::Clicks(set) => {
                    members(set).map(|node| Step::Click(id(&moves.window, node))).collect()
                }
                Move::Use(prop) => vec![Step::Use(prop)],
            };
            props.extend(steps[0].prop());
            steps.iter().for_each(|&step| assert!(game.play(step).is_ok()));
            if game.status() == Status::Full {
                game.play(Step::Use(Prop::Revive)).unwrap();
            }
            assert_ne!(game.status(), Status::Lost);
            moves.make(choice, &mut imagined, rng);
            let real = World::of(&pile, &View::new(&game, &[played.clone(), steps].concat()));
            assert_eq!(outline(&imagined), outline(&real));
            for (imagined, real) in imagined.tiles.iter().zip(&real.tiles) {
                assert!(real.is_known || !imagined.is_known || real.depth == GONE);
            }
        }
    }
    assert_eq!(props, BTreeSet::from([Prop::MoveOut, Prop::Shuffle, Prop::Undo]));
}
