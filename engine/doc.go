// Package engine plays the bundles that mazo builds: Yo Fui a EGB and El Erudito by
// their rules, and any other as a quiz.
//
// [Open] makes a bundle ready to play, and [Game.Start] deals a [Match]. From then on
// a client shows a [View], offers the [Match.Legal] moves and applies the one that is
// chosen, until the match is over. The engine rolls the dice, deals the cards and
// keeps the accounts. What only people can judge, such as whether a spoken answer was
// right, comes in as a move.
//
// The same bundle, [Setup] and moves always give the same match.
//
// # What players may see
//
// A view, the legal moves, their labels, the events and the log hold no answer, secret,
// guess or order of a pile before the rules reveal it, so they can be sent to a player's
// device. The bundle, a save, [Match.Setup], [Match.Moves] and a [Bot]'s moves do, and
// belong with whoever hosts the match.
//
// # Words
//
// The package needs only the standard library, and so gives each sentence as a [Message].
// Package [github.com/mazo-cards/mazo/engine/phrase] puts one into English or Spanish.
//
// docs/engine.md describes each game's moves, and how to play from other languages.
package engine
