#include "ui/play/widgets/chat_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace wuzi {

ChatPanel::ChatPanel(int maxLength, QWidget* parent)
    : QWidget(parent), m_log(new QPlainTextEdit(this)), m_entry(new QLineEdit(this))
{
    constexpr int keptLines = 200;
    m_log->setReadOnly(true);
    m_log->setMaximumBlockCount(keptLines);
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_entry->setMaxLength(maxLength);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_log, 1);
    layout->addWidget(m_entry);
    connect(m_entry, &QLineEdit::returnPressed, this, [this] {
        const QString text = m_entry->text();
        if (m_isConnected)
            m_entry->clear();
        emit entered(text);
    });
    retranslate();
}

void ChatPanel::retranslate()
{
    m_log->setAccessibleName(tr("Chat"));
    m_entry->setAccessibleName(tr("Say something"));
    m_entry->setPlaceholderText(tr("Say something"));
}

void ChatPanel::addLine(const QString& line)
{
    m_log->appendPlainText(line);
}

/// What is typed at the chat must not reach the board, where it could play a stone.
void ChatPanel::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        event->ignore();
    } else if (!event->text().isEmpty() && event->text().front().isPrint()) {
        focusEntry();
        m_entry->insert(event->text());
    }
}

void ChatPanel::clear()
{
    m_log->clear();
}

void ChatPanel::focusEntry()
{
    m_entry->setFocus();
}

} // namespace wuzi
