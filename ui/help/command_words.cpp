#include "ui/help/command_words.h"

#include <array>

namespace wuzi {

QStringList CommandWords::of(Command command)
{
    using enum Command;
    static constexpr auto table = std::to_array<std::pair<Command, const char*>>({
        {NewGame, QT_TR_NOOP("two players, computer, level, difficulty, opponent, rule, renju, gomoku, caro, "
                             "board size, clock, timer, colour, color, handicap, swap2, tournament")},
        {PlayAgain, QT_TR_NOOP("restart, rematch, start over")},
        {Host, QT_TR_NOOP("online, network, internet, multiplayer, host")},
        {Join, QT_TR_NOOP("code, online, network")},
        {Undo, QT_TR_NOOP("take back")},
        {Hint, QT_TR_NOOP("help me, tip")},
        {Resign, QT_TR_NOOP("give up, surrender")},
        {OfferDraw, QT_TR_NOOP("draw, tie")},
        {People, QT_TR_NOOP("name, player, user, profile")},
        {Open, QT_TR_NOOP("load, sgf, lib, renlib")},
        {ExportPicture, QT_TR_NOOP("print, pdf, png, svg, picture, image, diagram, sheet")},
        {Settings,
         QT_TR_NOOP(
             "language, English, Chinese, 中文, options, preferences, theme, board, colours, colors, font")},
        {Sound, QT_TR_NOOP("mute, volume")},
        {Quit, QT_TR_NOOP("exit")},
        {GoToLearn, QT_TR_NOOP("lesson, course, tutorial")},
        {GoToPuzzles, QT_TR_NOOP("problem, exercise")},
        {GoToGames, QT_TR_NOOP("history, my games, delete a game, remove a game")},
        {GoToMe, QT_TR_NOOP("me, statistics, rating")},
        {Analyse, QT_TR_NOOP("analyze, evaluate, best move, win chance")},
        {FindWin, QT_TR_NOOP("solve, vct")},
        {Prove, QT_TR_NOOP("proof")},
        {ProveToFile, QT_TR_NOOP("proof")},
        {Rules, QT_TR_NOOP("help, how to play, foul")},
        {Keys, QT_TR_NOOP("shortcuts, keyboard")},
    });
    for (const auto& [named, words] : table) {
        if (named == command)
            return (tr(words) + ", " + words).split(", ");
    }
    return {};
}

} // namespace wuzi
