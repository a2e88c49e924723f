#include "ui/settings/engine_tools.h"

#include "core/client/engine_player.h"
#include "ui/board/board_widget.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/engine_menu.h"

namespace wuzi {

EngineTools::EngineTools(Shell& shell) : Feature(shell)
{
    bind(Command::AddEngine, {[this] { chooseFile(); }});
    listEngines(*shell.menu(Command::RemoveEngineMenu), settings(), [this](const QString& name) {
        KnownEngines(settings()).remove(name);
        messages().say(tr("%1 is no longer listed. Its file is untouched.").arg(name));
    });
}

void EngineTools::chooseFile()
{
    askForFile(&window(), {tr("Choose an engine’s program")},
               [this](const QString& path) { addEngine(path); });
}

void EngineTools::addEngine(const QString& path)
{
    endTrial();
    const QString file = QFileInfo(path).fileName();
    m_trial = std::make_unique<EngineClient>(path, EngineAllowances{.tolerance = std::chrono::seconds{5}});
    connect(m_trial.get(), &EngineClient::logged, this,
            [this, file](const QString& line, bool isSent) { emit logged(file, line, isSent); });
    connect(m_trial.get(), &EngineClient::answered, this, [this, path, file] {
        const QString name =
            KnownEngines(settings()).add(m_trial->name().isEmpty() ? file : m_trial->name(), path);
        endTrial();
        messages().say(tr("%1 works. Choose it as a player under New game, More options.").arg(name));
    });
    connect(m_trial.get(), &EngineClient::failed, this,
            [this, file](Ending /*ending*/, const QString& reason) {
                endTrial();
                m_failure.show(tr("%1 was not added. %2").arg(file, reason));
            });
    m_failure.close();
    m_job.start(tr("Trying %1…").arg(file), [this] { endTrial(); });
    // On the board in use, since some engines know only one size.
    const BoardWidget* board = shell().front()->shownBoard();
    constexpr std::chrono::milliseconds look{250};
    m_trial->ask({.position = Position({.size = board ? board->scene().board.size() : defaultBoardSize}),
                  .time = {look, look}});
}

void EngineTools::endTrial()
{
    m_job.end();
    EngineClient::retire(std::move(m_trial));
}

} // namespace wuzi
