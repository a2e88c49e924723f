#include "ui/window/engine_tools.h"

#include "core/match/engine_player.h"
#include "core/match/engine_report.h"
#include "core/study/study_wording.h"
#include "ui/kit/widget_style.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPlainTextEdit>

namespace wuzi {
namespace {

constexpr std::chrono::milliseconds firstEngineLook{250};
constexpr std::chrono::seconds longestEngineLook{32};
constexpr int loggedLines = 1000;

/// It may be in the middle of one of its own signals.
void dismissClient(std::unique_ptr<EngineClient>& client)
{
    if (!client)
        return;
    client->disconnect();
    client->setParent(QCoreApplication::instance());
    client.release()->deleteLater();
}

} // namespace

EngineTools::EngineTools(const WindowParts& parts, LinePreview& preview)
    : Feature(parts), m_preview(preview), m_menu(addMenu(menus().study, QT_TR_NOOP("Other &engines")))
{
    QMenu* menu = m_menu;
    addAction(menu, QT_TR_NOOP("&Add an engine…"), {}, [this] { chooseFile(); });
    listEngines(addMenu(menu, QT_TR_NOOP("&Remove")), [this](const QString& name) {
        KnownEngines(settings()).remove(name);
        messages().say(tr("%1 is no longer listed. Its file is untouched.").arg(name));
    });
    listEngines(addMenu(menu, QT_TR_NOOP("Analyse &with")),
                [this](const QString& name) { analyseWith(name); });
    m_stop = addAction(menu, QT_TR_NOOP("&Stop analysing"), {{"Shift+F5"}}, [this] { stopAnalysis(); });
    m_stop->setEnabled(false);
    m_showsLog = addAction(menu, QT_TR_NOOP("Show the &log"), {}, [this] {
        showPanel();
        side().raisePanel(m_panel);
    });
    m_showsLog->setCheckable(true);
    m_logDelay.setSingleShot(true);
    m_logDelay.setInterval(std::chrono::milliseconds{100});
    connect(&m_logDelay, &QTimer::timeout, this, &EngineTools::showPanel);
    connect(&table(), &Table::engineLogged, this, &EngineTools::log);
    connect(&table(), &Table::engineFailed, this, &EngineTools::showFailure);
    connect(&model(), &GameModel::gameAboutToBeReplaced, this, [this] {
        m_analysed.reset();
        if (std::exchange(m_showsFailure, false))
            messages().closeNotice();
    });
    connect(&model(), &GameModel::changed, this, &EngineTools::followPosition);
    connect(&model(), &GameModel::gameStarted, this, [this] {
        if (model().mode() == GameModel::Mode::Game)
            stopAnalysis();
    });
}

void EngineTools::listEngines(QMenu* menu, const std::function<void(const QString&)>& act)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu, act] {
        menu->clear();
        for (const QString& name : KnownEngines(settings()).names())
            menu->addAction(
                QString("&%1 %2").arg(menu->actions().size() + 1).arg(QString(name).replace(u'&', "&&")),
                this, [act, name] { act(name); });
        if (menu->isEmpty())
            menu->addAction(tr("No engine has been added"))->setEnabled(false);
    });
}

void EngineTools::chooseFile()
{
    auto* dialog = new QFileDialog(&window(), tr("Choose an engine’s program"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &EngineTools::addEngine);
    openDialog(dialog);
}

void EngineTools::addEngine(const QString& path)
{
    endTrial();
    const QString file = QFileInfo(path).fileName();
    m_trial = std::make_unique<EngineClient>(path, EngineAllowances{.tolerance = std::chrono::seconds{5}});
    connect(m_trial.get(), &EngineClient::logged, this,
            [this, file](const QString& line, bool isSent) { log(file, line, isSent); });
    connect(m_trial.get(), &EngineClient::answered, this, [this, path, file] {
        const QString name =
            KnownEngines(settings()).add(m_trial->name().isEmpty() ? file : m_trial->name(), path);
        endTrial();
        messages().say(tr("%1 works. Choose it as a player under New game.").arg(name));
    });
    connect(m_trial.get(), &EngineClient::failed, this,
            [this, file](Ending /*ending*/, const QString& reason) {
                endTrial();
                showFailure(tr("%1 was not added. %2").arg(file, reason));
            });
    messages().closeNotice();
    messages().startProgress(tr("Trying %1…").arg(file), [this] { endTrial(); });
    // On the board in use, since some engines know only one size.
    m_trial->ask({.position = Position({.size = model().position().board().size()}),
                  .time = {firstEngineLook, firstEngineLook}});
}

void EngineTools::endTrial()
{
    if (m_trial) {
        messages().endProgress();
        messages().say({});
    }
    dismissClient(m_trial);
}

void EngineTools::analyseWith(const QString& name)
{
    stopAnalysis();
    m_analystName = name;
    m_analyst = std::make_unique<EngineClient>(KnownEngines(settings()).path(name),
                                               EngineAllowances{.tolerance = std::chrono::seconds{5}});
    connect(m_analyst.get(), &EngineClient::beganThinking, this, [this] { m_messages.clear(); });
    connect(m_analyst.get(), &EngineClient::logged, this, [this, name](const QString& line, bool isSent) {
        if (!isSent)
            m_messages << line;
        log(name, line, isSent);
    });
    connect(m_analyst.get(), &EngineClient::answered, this, &EngineTools::showAnswer);
    connect(m_analyst.get(), &EngineClient::failed, this,
            [this, name](Ending /*ending*/, const QString& reason) {
                stopAnalysis();
                showFailure(tr("%1 has stopped analysing. %2").arg(name, reason));
            });
    m_stop->setEnabled(true);
    showPanel();
    side().raisePanel(m_panel);
    followPosition();
}

void EngineTools::stopAnalysis()
{
    dismissClient(m_analyst);
    m_analysed.reset();
    m_stop->setEnabled(false);
    board().setMarks(this, {});
    showPanel();
}

void EngineTools::followPosition()
{
    if (!m_analyst || std::exchange(m_analysed, model().position()) == model().position())
        return;
    m_analyst->cancel();
    board().setMarks(this, {});
    m_lines->setLines({});
    m_verdict->setText(m_analystName);
    m_time = firstEngineLook;
    if (!model().position().outcome().isOver())
        askAnalyst();
}

void EngineTools::askAnalyst()
{
    m_analyst->ask({*m_analysed, model().record().movesTo(model().currentNode()), {m_time, m_time}});
}

void EngineTools::showAnswer(Move move)
{
    if (m_analysed->check(move)) {
        m_verdict->setText(
            tr("%1 suggests %2, which is not allowed.").arg(m_analystName, StudyWording::line({&move, 1})));
        return;
    }
    const EngineReport report = EngineReport::read(m_messages, *m_analysed, move);
    QStringList facts{m_analystName};
    if (!report.evaluation.isEmpty())
        facts << tr("score %1").arg(report.evaluation);
    if (!report.depth.isEmpty())
        facts << tr("depth %1").arg(report.depth);
    m_verdict->setText(facts.join(" · "));
    m_lines->setAccessibleDescription(m_verdict->text());
    m_lines->setLines({{StudyWording::line(report.line), model().currentNode(), report.line}});
    if (!move.isPass())
        board().setMarks(this, {{.point = move.point(),
                                 .shape = BoardMark::Shape::Estimate,
                                 .text = "★",
                                 .description = m_verdict->text()}});
    if (m_time *= 2; m_time <= longestEngineLook)
        askAnalyst();
}

void EngineTools::showFailure(const QString& text)
{
    messages().showNotice(text);
    m_showsFailure = true;
}

void EngineTools::showPanel()
{
    if (!m_analyst && !m_showsLog->isChecked()) {
        side().hidePanel(m_panel);
        return;
    }
    if (!m_panel) {
        m_panel = new QWidget(&side());
        m_verdict = plainLabel(m_panel);
        m_lines = new LineList(m_panel);
        m_preview.serve(*m_lines);
        m_log = new QPlainTextEdit(m_panel);
        m_log->setObjectName("engineLog");
        m_log->setReadOnly(true);
        m_log->setMaximumBlockCount(loggedLines);
        m_log->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* layout = new QVBoxLayout(m_panel);
        layout->setContentsMargins(0, 8, 0, 0);
        layout->addWidget(m_verdict);
        layout->addWidget(m_lines);
        layout->addWidget(m_log, 1);
        layout->addStretch();
    }
    m_verdict->setVisible(m_analyst != nullptr);
    m_lines->setVisible(m_analyst != nullptr);
    m_log->setVisible(m_showsLog->isChecked());
    m_lines->setAccessibleName(tr("The engine’s line"));
    m_log->setAccessibleName(tr("Engine log"));
    if (!m_unshown.isEmpty())
        m_log->appendPlainText(std::exchange(m_unshown, {}).join(u'\n'));
    side().showPanel(m_panel, tr("Engine"));
    // Someone who has clicked into the log is reading it.
    if (!m_log->hasFocus())
        m_log->moveCursor(QTextCursor::End);
}

void EngineTools::log(const QString& name, const QString& line, bool isSent)
{
    // Kept while the panel is closed too, since it is opened after something has gone wrong.
    m_unshown << name + (isSent ? " ← " : " → ") + line;
    if (m_unshown.size() > loggedLines)
        m_unshown.removeFirst();
    if (!m_logDelay.isActive())
        m_logDelay.start();
}

} // namespace wuzi
