#include "ui/place/engine_log.h"

#include <QPlainTextEdit>

namespace wuzi {
namespace {

constexpr int loggedLines = 1000;

} // namespace

EngineLog::EngineLog(BoardPlace& owner) : BoardFeature(owner)
{
    const auto toggle = [this] {
        m_isShown = !m_isShown;
        showPanel();
        side().raisePanel(m_panel);
    };
    bind(Command::EngineLog, {.run = toggle, .isChecked = [this] { return m_isShown; }});
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::milliseconds{100});
    connect(&m_delay, &QTimer::timeout, this, &EngineLog::showPanel);
}

void EngineLog::add(const QString& name, const QString& line, bool isSent)
{
    // Kept while the panel is closed too, since it is opened after something has gone wrong.
    m_unshown << name + (isSent ? " ← " : " → ") + line;
    if (m_unshown.size() > loggedLines)
        m_unshown.removeFirst();
    if (!m_delay.isActive())
        m_delay.start();
}

void EngineLog::showPanel()
{
    if (!m_isShown)
        return side().hidePanel(m_panel);
    if (!m_panel) {
        m_panel = new QPlainTextEdit(&side());
        m_panel->setObjectName("engineLog");
        m_panel->setReadOnly(true);
        m_panel->setMaximumBlockCount(loggedLines);
        m_panel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    m_panel->setAccessibleName(tr("Engine log"));
    if (!m_unshown.isEmpty())
        m_panel->appendPlainText(std::exchange(m_unshown, {}).join(u'\n'));
    side().showPanel(m_panel, tr("Engine log"));
    // Someone who has clicked into the log is reading it.
    if (!m_panel->hasFocus())
        m_panel->moveCursor(QTextCursor::End);
}

} // namespace wuzi
