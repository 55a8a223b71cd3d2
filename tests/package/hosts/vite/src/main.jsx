import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Link, Route, Routes } from 'react-router';
import { Article } from './Article.jsx';

createRoot(document.querySelector('#host')).render(
  <StrictMode>
    <BrowserRouter>
      <Link to="/about">About</Link>
      <Routes>
        <Route path="/about" element={<h1>About us</h1>} />
        <Route path="/:game?" element={<Article />} />
      </Routes>
    </BrowserRouter>
  </StrictMode>,
);
