#include "ui/play/play_place.h"

#include "core/document/game_copy.h"
#include "core/text/wording.h"
#include "ui/place/engine_log.h"
#include "ui/play/game_actions.h"
#include "ui/play/game_status.h"
#include "ui/play/match_mode.h"
#include "ui/play/network_mode.h"
#include "ui/play/opening_guide.h"
#include "ui/play/widgets/new_game_dialog.h"

namespace wuzi {

PlayPlace::PlayPlace(Shell& shell, GameModel& model, Table& table, Autosave& autosave, const QDir& dataFolder)
    : BoardPlace(shell),
      m_model(model),
      m_table(table),
      m_autosave(autosave),
      m_session(model, autosave, dataFolder, this)
{
    connect(&table, &Table::changed, this, &BoardPlace::changed);
    addSharedFeatures();
    new GameStatus(*this);
    new OpeningGuide(*this);
    new StartActions(*this);
    new TurnActions(*this);
    new MatchMode(*this);
    m_network = new NetworkMode(*this, dataFolder);

    connect(&table, &Table::engineLogged, &engineLog(), &EngineLog::add);
    connect(&model, &GameModel::gameStarted, &shell, [this, &shell] { shell.show(*this); });
    connect(this, &Place::entered, this, [this] { m_table.setWaiting(false); });
    connect(this, &Place::left, this, [this] { m_table.setWaiting(true); });
    connect(&table, &Table::changed, &shell, [this, &shell] {
        shell.confineTo(m_table.isNetworkGameOn() ? this : nullptr);
        shell.refresh();
    });
}

void PlayPlace::perform(const RecordEdit& edit)
{
    m_model.edit([&](GameRecord& record) {
        edit.apply(record);
        return m_model.currentNode();
    });
}

void PlayPlace::playFrom(const GameModel& source)
{
    const Stone toMove = source.position().toMove();
    // The user is offered the side to move, against the opponent last played.
    const GameSetup last = GameSetup::remembered(shell().settings());
    GameSetup offered;
    (toMove == Stone::Black ? offered.white : offered.black) = last.white.isHuman() ? last.black : last.white;
    auto* dialog = new NewGameDialog(offered, shell().settings(), window());
    dialog->setWindowTitle(tr("Play from here: %1").arg(Wording::toMove(toMove)));
    dialog->hideVariant();
    connect(dialog, &QDialog::accepted, this,
            [this, dialog, line = source.record().lineTo(source.currentNode())] {
                GameRecord game = line;
                dialog->setup().applyTo(game, QDateTime::currentDateTime());
                askIfFriendIsLeft([this, game] { m_model.startAtEnd(game); });
            });
    openDialog(dialog);
}

void PlayPlace::continueGame(const QString& path)
{
    m_reading.start([path](const Progress& progress) { return Document::fromFile({path}, progress); },
                    [this](const Document& file) {
                        if (file.gameCount() != 1 || file.isPartial) {
                            shell().messages().showNotice(
                                tr("“%1” cannot be continued. %2").arg(file.name(), file.read.error));
                        } else if (isCopyOf(file.game(0), m_model.record())) {
                            shell().show(*this);
                        } else {
                            askIfFriendIsLeft([this, file] {
                                m_autosave.continueGame(file.game(0), file.name(), file.fingerprint);
                            });
                        }
                    });
}

void PlayPlace::takeNetworkSeat(const std::optional<net::Ticket>& wanted)
{
    m_network->takeSeat(wanted);
}

void PlayPlace::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (m_table.isNetworkGameOn() && m_model.record().tree.moveCount() > 0)
        shell().messages().showNotice(tr("That would end the game with your friend, for both of you."),
                                      tr("Le&ave the game"), act);
    else
        act();
}

} // namespace wuzi
