#pragma once

#include <QCoreApplication>
#include <QKeySequence>

#include <span>

namespace wuzi {

/// Everything that the user can ask of the window, and the menus that hold it.
// clang-format off
enum class Command : std::uint8_t {
    GameMenu, RecordMenu, EditMenu, ViewMenu, StudyMenu, LanguageMenu, HelpMenu,
    NewGame, PlayAgain, PlayComputer, OtherLevel, FriendMenu, Host, Join, CopyInvitation, Chat, Accept,
    Decline, LeaveFriend, Undo, Redo, Hint, MoveNow, Pass, Resign, OfferDraw, Pause, FoulLoses,
    ComputerResigns, Quit,
    Open, RecentMenu, Reopen, Revert, Close, Save, SaveAs, SaveOneGame, ExportPicture, MyGames, ListGames,
    PreviousGame, NextGame, SetUp, PlayFromHere, StudyCopy, UseLibrary,
    CopyPosition, CopyPicture, Paste, Promote, DeleteBranch, Flag, MarkMenu, Triangle, Square, Circle, Cross,
    Label, TurnMenu, RotateClockwise, RotateAnticlockwise, MirrorLeftRight, MirrorTopBottom, MirrorDiagonal,
    Details, Comment,
    PlaceMenu, FirstPosition, PreviousMove, NextMove, LastMove, VariationMenu, ShowTree, ShowNextMoves,
    PreviousVariation, NextVariation, Transposition, ColourMenu, SystemColours, LightColours, DarkColours,
    BoardMenu, OwnPicture, Coordinates, MoveNumbers, Animation, ConfirmClicks, FullScreen, Sound,
    Review, NextMistake, TryAgain, Analyse, MarkThreats, FindWin, FindWinByFours, FindThreat, FindDefences,
    Lessons, RatedPuzzles, OwnPuzzles, EngineMenu, AddEngine, RemoveEngineMenu, AnalystMenu, StartAnalyst,
    StopAnalyst, EngineLog, Match, StopMatch,
    SystemLanguage, Rules, Keys, About,
    GoToPlay, GoToAnalyse, GoToLearn, GoToPuzzles, GoToGames,
    None
};
// clang-format on

/// A row of the one table from which menus, buttons and the list of keys are made.
struct CommandRow {
    Q_DECLARE_TR_FUNCTIONS(wuzi::CommandRow)

public:
    enum Trait : std::uint8_t {
        IsMenu = 1,
        BeginsGroup = 2,
        /// Lists and text fields need the key for themselves, so it counts only where they leave it alone.
        YieldsKey = 4,
        IsOnAtFirst = 8
    };

    /// In the order of Command.
    static std::span<const CommandRow> all();
    static const CommandRow& of(Command command) { return all()[static_cast<std::size_t>(command)]; }

    bool has(Trait trait) const { return (traits & trait) != 0; }
    QList<QKeySequence> shortcuts() const;

    Command command;
    /// None for a menu of the menu bar, and for a command that is in no menu.
    Command menu;
    const char* text;
    /// The same on every system.
    const char* keys = nullptr;
    int traits = 0;
    /// Adds the system's own key, where that is another.
    QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey;
    /// For a switch that is remembered.
    const char* setting = nullptr;
};

} // namespace wuzi
