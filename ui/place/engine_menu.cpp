#include "ui/place/engine_menu.h"

#include "core/client/engine_player.h"

#include <QCoreApplication>

namespace wuzi {

void listEngines(QMenu& menu, QSettings& settings, const std::function<void(const QString&)>& act)
{
    QObject::connect(&menu, &QMenu::aboutToShow, [&menu, &settings, act] {
        menu.clear();
        for (const QString& name : KnownEngines(settings).names())
            menu.addAction(
                QString("&%1 %2").arg(menu.actions().size() + 1).arg(QString(name).replace(u'&', "&&")),
                &menu, [act, name] { act(name); });
        if (menu.isEmpty())
            menu.addAction(QCoreApplication::translate("wuzi::EngineTools", "No engine has been added"))
                ->setEnabled(false);
    });
}

} // namespace wuzi
