import '@fontsource-variable/fraunces/wght.css';
import '@fontsource-variable/inter/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/forms.css';
import './styles/surfaces.css';
import './styles/replay.css';
import './styles/step.css';
import './styles/fight.css';
import './styles/doubts.css';
import './styles/charts.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { queryClient } from './api/queries';
import { routes } from './shell/routes';
import { applySavedTheme } from './shell/ThemeSwitch';

applySavedTheme();

const root = document.getElementById('console');
if (!root) throw new Error('index.html has no place for the console.');

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={queryClient}>
      <RouterProvider router={createBrowserRouter(routes)} />
    </QueryClientProvider>
  </StrictMode>,
);
