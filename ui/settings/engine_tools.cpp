#include "ui/settings/engine_tools.h"

#include "core/client/engine_player.h"
#include "ui/board/board_widget.h"
#include "ui/kit/file_dialogs.h"
#include "ui/place/engine_menu.h"

namespace wuzi {

EngineTools::EngineTools(Shell& shell) : Feature(shell)
{
    bind(Command::AddEngine, {[this] { chooseFile(); }});
    listEngines(*shell.menu(Command::EngineSettingsMenu), settings(), [this](const QString& name) {
        const KnownEngines engines(settings());
        edit({name, engines.path(name), engines.options(name)}, name);
    });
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

void EngineTools::edit(const EngineEntry& entry, const QString& known)
{
    auto* dialog = new EngineDialog(entry, &window());
    connect(dialog, &QDialog::accepted, this, [this, dialog, known] { tryOut(dialog->entry(), known); });
    openDialog(dialog);
}

void EngineTools::keep(const EngineEntry& entry, const QString& known)
{
    KnownEngines engines(settings());
    if (entry.name == known && engines.path(known) == entry.path) {
        engines.setOptions(known, entry.options);
        return messages().say(tr("%1 works with these settings. They count from its next start.").arg(known));
    }
    const QString name = engines.add(entry.name, entry.path, entry.options);
    messages().say(
        tr("%1 works. Choose it beside the Analyse button, or as a player under New game, More options.")
            .arg(name));
}

void EngineTools::tryOut(const EngineEntry& entry, const QString& known)
{
    endTrial();
    const QString file = QFileInfo(entry.path).fileName();
    m_trial = std::make_unique<EngineClient>(
        entry.path, EngineAllowances{.tolerance = std::chrono::seconds{5}}, entry.options);
    connect(m_trial.get(), &EngineClient::logged, this,
            [this, file](const QString& line, bool isSent) { emit logged(file, line, isSent); });
    connect(m_trial.get(), &EngineClient::answered, this, [this, entry, known, file] {
        EngineEntry named = entry;
        if (named.name.isEmpty())
            named.name = m_trial->name().isEmpty() ? file : m_trial->name();
        endTrial();
        keep(named, known);
    });
    connect(m_trial.get(), &EngineClient::failed, this,
            [this, entry, known, file](Ending /*ending*/, const QString& reason) {
                endTrial();
                // Some engines do not start without arguments.
                m_failure.offer(
                    [entry, known, file, reason] {
                        return OfferWords{
                            entry.name == known && !known.isEmpty()
                                ? tr("The settings of %1 were not changed. %2").arg(known, reason)
                                : tr("%1 was not added. %2").arg(file, reason),
                            tr("Cha&nge its settings…")};
                    },
                    [this, entry, known] { edit(entry, known); });
            });
    m_failure.close();
    messages().say({});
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
