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

signals:
    /// Also for an empty line.
    void entered(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPlainTextEdit* m_log;
    QLineEdit* m_entry;
};

} // namespace wuzi
