#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace wuzi {

/// What the two players have said, and a line to say more.
class ChatPanel : public QWidget {
    Q_OBJECT

public:
    ChatPanel(int maxLength, QWidget* parent);

    void retranslate();
    void addLine(const QString& line);
    void focusEntry();
    /// The lines, for another friend.
    void clear();
    /// What is entered without a connection stays in the field.
    void setConnected(bool isConnected) { m_isConnected = isConnected; }

signals:
    /// Also for an empty line.
    void entered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPlainTextEdit* m_log;
    QLineEdit* m_entry;
    bool m_isConnected = false;
};

} // namespace wuzi
