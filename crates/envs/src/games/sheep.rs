//! Sheep a Sheep, alone. An action's index is a tile's, and the props come after the tiles.

use std::sync::Arc;

use arena::Outcome;
use base::{Cancel, tr};
use deck::Seed;
use paiju::{Code, Result};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sheep::{
    Game, GenerateOptions, Kind, Layout, Prop, Props, Record, Status, Step, TileId, ViewTile,
    generate_layout,
};

use super::tiles::Size;
use crate::episode::{Dealer, Episode};
use crate::layout::{UNBOUNDED, Writer};
use crate::spec::other_shape;

/// The hint is left out: it changes nothing on the board.
const PROPS: [Prop; 4] = [Prop::MoveOut, Prop::Revive, Prop::Shuffle, Prop::Undo];
const DEFAULT_SIZE: Size = Size { tiles: 90, kinds: 10 };

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Options {
    tiles: Option<usize>,
    kinds: Option<usize>,
    props: Option<String>,
    /// The file of a layout, which each game deals anew, or of a level that is dealt already.
    level: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Solo {
    options: Arc<Options>,
    /// With none, each game has a new one.
    layout: Option<Arc<Layout>>,
    props: Props,
    size: Size,
}

impl Solo {
    pub(crate) fn dealer(options: &Value) -> Result<Arc<dyn Dealer>> {
        let mut options: Options = Code::BadOptions.read(options)?;
        let props = paiju::parse(options.props.get_or_insert_with(|| "none".into()), "props")?;
        let layout = options.level.as_deref().map(Layout::from_json).transpose();
        let layout = layout.map_err(|error| Code::BadInput.because(error).at("level"))?;
        let size = match &layout {
            Some(_) if options.tiles.or(options.kinds).is_some() => {
                let text = tr!(
                    "it cannot be used with `tiles` or `kinds`",
                    "不能与 `tiles` 或 `kinds` 同时使用"
                );
                return Err(Code::BadOptions.because(text).at("level"));
            }
            Some(layout) => size_of(&Record::new(layout, None, props, Seed::default())),
            None => Size {
                tiles: *options.tiles.get_or_insert(DEFAULT_SIZE.tiles),
                kinds: *options.kinds.get_or_insert(DEFAULT_SIZE.kinds),
            },
        };
        Ok(Arc::new(Solo { options: options.into(), layout: layout.map(Arc::new), props, size }))
    }

    pub(crate) fn recorded_options(record: &str) -> Result<Value> {
        Ok(json!({"level": record, "props": read(record)?.start().props().to_string()}))
    }

    fn start(&self, seed: Seed) -> Result<Record> {
        if let Some(layout) = &self.layout {
            return Ok(Record::new(layout, None, self.props, seed));
        }
        let Size { tiles, kinds } = self.size;
        let options = GenerateOptions::default().with_tiles(tiles).with_kinds(kinds);
        // The places and the deal have separate seeds, so that the one does not give the other away.
        let layout = generate_layout(&options, seed.derive(0));
        let layout = layout.map_err(|error| Code::BadOptions.because(error))?;
        Ok(Record::new(&layout, None, self.props, seed.derive(1)))
    }

    fn step(&self, index: usize) -> Option<Step> {
        match index.checked_sub(self.size.tiles) {
            None => Some(Step::Click(TileId::new(index))),
            Some(prop) => PROPS.get(prop).copied().map(Step::Use),
        }
    }

    fn index(&self, step: Step) -> Option<u32> {
        let prop = || PROPS.iter().position(|&prop| step == Step::Use(prop));
        let index =
            if let Step::Click(tile) = step { tile.index() } else { self.size.tiles + prop()? };
        Some(index as u32)
    }

    fn board(&self, record: Record) -> Board {
        let mut board = Board { solo: self.clone(), record, legal: Vec::new() };
        board.list();
        board
    }
}

fn read(record: &str) -> Result<Record> {
    Record::from_json(record).map_err(|error| Code::BadInput.because(error))
}

fn size_of(record: &Record) -> Size {
    let level = record.game().level();
    Size { tiles: level.tiles().len(), kinds: level.kinds().len() }
}

impl Dealer for Solo {
    fn options(&self) -> Value {
        json!(*self.options)
    }

    fn action_count(&self) -> usize {
        self.size.tiles + PROPS.len()
    }

    fn action(&self, index: usize) -> Option<Value> {
        let prop = self.step(index)?.prop();
        Some(prop.map_or(json!({"tile": index}), |prop| json!({"prop": prop})))
    }

    fn deal(&self, seed: Seed, _: &[(usize, String)], _: &Cancel) -> Result<Box<dyn Episode>> {
        Ok(Box::new(self.board(self.start(seed)?)))
    }

    fn replay(
        &self,
        record: &str,
        visit: &mut dyn FnMut(&dyn Episode, u32),
    ) -> Result<Box<dyn Episode>> {
        let record = read(record)?;
        if size_of(&record) != self.size {
            return Err(other_shape());
        }
        let mut board = self.board(record.restarted());
        for &step in record.steps() {
            self.index(step).into_iter().for_each(|index| visit(&board, index));
            board.take(step)?;
        }
        Ok(Box::new(board))
    }
}

struct Board {
    solo: Solo,
    record: Record,
    legal: Vec<u32>,
}

impl Board {
    fn list(&mut self) {
        let game = self.record.game();
        let props = PROPS.map(Step::Use).into_iter().filter(|&step| game.check(step).is_ok());
        let steps = game.clickable().map(Step::Click).chain(props);
        self.legal = steps.filter_map(|step| self.solo.index(step)).collect();
        self.legal.sort_unstable();
    }

    fn take(&mut self, step: Step) -> Result<()> {
        self.record.play(step).map_err(|error| Code::Illegal.because(error))?;
        self.list();
        Ok(())
    }

    /// The column of a kind. Which kinds a level has is no secret.
    fn number(&self, kind: Kind) -> usize {
        self.record.game().level().kinds().partition_point(|&other| other < kind)
    }
}

impl Episode for Board {
    fn seats(&self) -> usize {
        1
    }

    fn turn(&self) -> Option<usize> {
        (!self.record.game().status().is_over()).then_some(0)
    }

    fn legal(&self) -> &[u32] {
        &self.legal
    }

    fn redeal(&mut self, seed: Seed) -> Result<()> {
        *self = self.solo.board(self.solo.start(seed)?);
        Ok(())
    }

    fn play(&mut self, position: usize) -> Result<()> {
        self.solo.step(self.legal[position] as usize).map_or(Ok(()), |step| self.take(step))
    }

    fn observe(&self, _: usize, out: &mut Writer) {
        let (view, size) = (self.record.view(), self.solo.size);
        let held = || view.stacks().into_iter().flatten();
        let uncovered = view.board().iter().map(ViewTile::id).filter(|&id| view.is_uncovered(id));
        let tops = view.stacks().into_iter().filter_map(|stack| Some(stack.last()?.id()));
        size.write_places(view.board(), uncovered.chain(tops), out);
        size.write_kinds(view.board().iter().chain(held()), |kind| self.number(kind), out);
        out.flags("moved_out", size.tiles, held().map(|tile| tile.id().index()));
        let tray = view.tray().iter().filter_map(ViewTile::kind).map(|kind| self.number(kind));
        out.tally("tray", [Game::TRAY_SIZE, size.kinds], 1, tray.enumerate());
        let unseen = out.part("unseen", &[size.kinds], UNBOUNDED);
        for (kind, tiles) in view.unseen() {
            unseen[self.number(kind)] = tiles.min(UNBOUNDED) as i8;
        }
        out.numbers("props", Props::MAX_USES, PROPS.map(|prop| view.props().count(prop)));
    }

    fn expose(&self, _: usize, out: &mut Writer) {
        let (game, size) = (self.record.game(), self.solo.size);
        let kinds = game.board().map(|tile| (tile.index(), game.kind_index(tile)));
        out.tally("true_kinds", [size.tiles, size.kinds], 1, kinds);
    }

    fn outcome(&self) -> Option<Outcome> {
        // A loss needs a winner, or it would be a draw: a second seat stands for the board.
        let winner = usize::from(self.record.game().status() != Status::Won);
        self.turn().is_none().then(|| Outcome::won_by(2, [winner]))
    }

    fn record(&self) -> Result<String> {
        Ok(self.record.to_json())
    }
}
