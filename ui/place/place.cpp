#include "ui/place/place.h"

#include "ui/place/shell.h"

namespace wuzi {

Place::Place(Shell& shell) : QWidget(shell.window().centralWidget()), m_shell(shell)
{
    hide();
}

bool Place::isInFront() const
{
    return m_shell.front() == this;
}

void Place::say(const QString& text)
{
    m_remark = text;
    if (isInFront())
        m_shell.messages().say(text);
}

void Place::object(const QString& text)
{
    m_shell.messages().object(text);
}

} // namespace wuzi
