// Sanguosha's part of docs/protocol.md. Cards, skills, generals and roles go by the glossary's keys.

import type { State, Text } from "../protocol.js";

export interface Entry {
  name: Text;
  help: Text;
}

export interface Glossary {
  cards: Record<string, Entry & { category: string; range: number | null }>;
  skills: Record<string, Entry & { only_helps: boolean }>;
  generals: Record<string, { name: Text; kingdom: Text; female: boolean; hp: number; skills: string[] }>;
  roles: Record<string, { name: Text }>;
}

export interface Player {
  chair: number;
  general: string | null;
  role: string | null;
  dead: boolean;
  hp: number;
  max_hp: number;
  hand: string[];
  hand_size: number;
  equipment: string[];
  delayed: { card: string; kind: string }[];
  chained: boolean;
  skills: string[];
  notes: Text[];
  range: number;
  distance: number | null;
  in_range: boolean;
}

export interface View {
  seat: number;
  players: Player[];
  goal: Text;
  partner_offer: string[];
  forms: string[];
  turn: number;
  round: number;
  phase: Text;
  pile_size: number;
  harvest: string[];
  targets: number[];
  question: any;
  waiting: number[];
  hidden_roles: string[];
}

export interface Choice {
  step: any;
  source: string | null;
  target: number | null;
  label: Text;
}

export interface Legal {
  question: Text;
  choices: Choice[];
}

export interface SanguoshaEvent {
  event: string;
  text?: Text;
  [field: string]: any;
}

export type SanguoshaState = State<View, Legal, SanguoshaEvent>;
