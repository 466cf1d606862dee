import { pick, type Random } from "@/lib/games/random";

// Nothing here is about looks, size or cleverness, so no pair is unkind to be given.
// Not translated: a nickname is stored in English, and `nickname-words.ts` words it.
export const TRAITS =
  "Amber Bold Bouncy Brave Breezy Bright Calm Cheery Cosmic Cosy Curious Daring Dazzling Eager Fizzy Friendly Frosty Gentle Glowing Golden Happy Jazzy Jolly Keen Kind Lively Lucky Lunar Merry Mighty Minty Nimble Noble Plucky Polar Silver Snowy Sparkly Starry Sunny".split(
    " ",
  );
// Not translated: as above.
export const ANIMALS =
  "Alpaca Badger Bison Cheetah Dolphin Dragon Eagle Falcon Ferret Finch Fox Gecko Giraffe Hare Hedgehog Heron Jaguar Koala Lemur Leopard Lion Llama Lynx Meerkat Moose Narwhal Newt Octopus Otter Owl Panda Parrot Penguin Puffin Robin Seal Tiger Toucan Wombat Zebra".split(
    " ",
  );

/** "Brave Otter". Two people may share one. */
export function newNickname(random: Random): string {
  return `${pick(random, TRAITS)} ${pick(random, ANIMALS)}`;
}

export function isNickname(name: string): boolean {
  return TRAITS.some((trait) => ANIMALS.some((animal) => name === `${trait} ${animal}`));
}
