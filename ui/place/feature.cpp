#include "ui/place/feature.h"

#include <QCoreApplication>
#include <QDialog>
#include <QPushButton>

namespace wuzi {
namespace {

/// Chinese writes its mnemonic apart from the word, as "悔棋(&U)".
QString withoutMenuMarkup(QString text)
{
    if (const qsizetype mnemonic = text.indexOf("(&"); mnemonic >= 0)
        text.truncate(mnemonic);
    return text.remove(u'&').remove(u'…');
}

} // namespace

Feature::Feature(const WindowParts& parts) : QObject(&parts.window), m_parts(parts) {}

void Feature::retranslate()
{
    for (const auto& [action, text] : std::as_const(m_texts))
        setText(action, QCoreApplication::translate(metaObject()->className(), text));
    updateTexts();
}

void Feature::setText(QAction* action, const QString& text)
{
    action->setText(text);
    action->setIconText(withoutMenuMarkup(text));
}

QMenu* Feature::addMenu(QMenu* parent, const char* text)
{
    QMenu* menu = parent->addMenu(QString());
    m_texts.emplaceBack(menu->menuAction(), text);
    return menu;
}

QAction* Feature::addAction(QMenu* menu, const char* text, const QList<QKeySequence>& keys,
                            const std::function<void()>& act)
{
    auto* action = new QAction(this);
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, act);
    menu->addAction(action);
    m_texts.emplaceBack(action, text);
    return action;
}

QAction* Feature::addSetting(QMenu* menu, const char* text, const QString& key, bool byDefault,
                             const std::function<void(bool)>& apply)
{
    QAction* action = addAction(menu, text, {}, [] {});
    action->setCheckable(true);
    action->setChecked(settings().value(key, byDefault).toBool());
    connect(action, &QAction::toggled, this, [this, key](bool isOn) { settings().setValue(key, isOn); });
    if (apply) {
        apply(action->isChecked());
        connect(action, &QAction::toggled, this, apply);
    }
    return action;
}

void Feature::enableWhile(QAction* action, const std::function<bool()>& isPossible)
{
    action->setEnabled(isPossible());
    connect(&table(), &Table::changed, action, [action, isPossible] { action->setEnabled(isPossible()); });
}

void Feature::askIfFriendIsLeft(const std::function<void()>& act)
{
    if (table().isNetworkGameOn() && model().record().tree.moveCount() > 0)
        messages().showNotice(tr("That would end the game with your friend, for both of you."),
                              tr("Le&ave the game"), act);
    else
        act();
}

void Feature::openDialog(QDialog* dialog)
{
    // The style's stock icons look dated, and vanish on a dark ground.
    for (QPushButton* button : dialog->findChildren<QPushButton*>())
        button->setIcon({});
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace wuzi
